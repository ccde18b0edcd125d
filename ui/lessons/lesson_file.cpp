#include "ui/lessons/lesson_file.h"

#include "ui/files/disk.h"
#include "ui/files/plane_scene.h"
#include "ui/files/scene/json_fields.h"
#include "ui/files/scene/scene_file.h"
#include "ui/style/wording.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace planelab {
namespace {

constexpr int lessonVersion = 1;
constexpr auto lessonVersionKey = "planelab-lesson";
constexpr Index mostLessonBytes = 64 * limits::megabyte;

QJsonValue proseToJson(const Prose& prose) {
    if (prose.byLanguage.isEmpty() || prose.byLanguage.keys() == QStringList{QString()}) {
        return prose.byLanguage.value(QString());
    }
    QJsonObject texts;
    for (const auto& [code, text] : prose.byLanguage.asKeyValueRange()) {
        texts[code] = text;
    }
    return texts;
}

Prose readProse(const JsonField& field) {
    Prose prose;
    const auto add = [&prose](const std::string& code, const JsonField& entry) {
        if (const QString text = QString::fromStdString(entry.text()); !text.isEmpty()) {
            prose.byLanguage[QString::fromStdString(code)] = text;
            if (text.size() > Prose::longest) {
                entry.reject(translatable("Lessons", "“%1” is longer than the limit of %2 characters."),
                             {std::to_string(Prose::longest)});
            }
        }
    };
    if (field.value().isObject()) {
        for (const std::string& code : field.keys()) {
            add(code, field[code]);
        }
    } else if (field) {
        add({}, field);
    }
    return prose;
}

QJsonObject slideToJson(const Slide& slide) {
    QJsonObject object{{"caption", proseToJson(slide.caption)},
                       {"question", proseToJson(slide.question)},
                       {"answer", proseToJson(slide.answer)},
                       {"views", QJsonObject{{"formula", slide.views.formula}, {"tab", slide.views.tab}}},
                       {"walk", QJsonObject{{"moves", qint64{slide.walk.moves}},
                                            {"stride", qint64{slide.walk.stride}},
                                            {"predict", slide.walk.predict}}},
                       {"scene", sceneToJson(slide.scene)}};
    if (!slide.id.empty()) {
        object["id"] = QString::fromStdString(slide.id);
    }
    return object;
}

/// All but the scene.
Slide readSlide(const JsonField& field) {
    field.allowOnly({"id", "caption", "question", "answer", "views", "walk", "scene"});
    const JsonField views = field["views"];
    const JsonField walk = field["walk"];
    views.allowOnly({"formula", "tab"});
    walk.allowOnly({"moves", "stride", "predict"});
    if (!field["scene"].value().isObject()) {
        field["scene"].reject(translatable("Lessons", "“%1” must be a scene."));
    }
    return {.id = field["id"] ? field["id"].text() : "",
            .caption = readProse(field["caption"]),
            .question = readProse(field["question"]),
            .answer = readProse(field["answer"]),
            .views = {!views["formula"] || views["formula"].toggle(), views["tab"] && views["tab"].toggle()},
            .walk = {walk["moves"] ? walk["moves"].integer(0, Walk::longest) : 0,
                     walk["stride"] ? walk["stride"].integer(1, Walk::longest) : 1,
                     walk["predict"] && walk["predict"].toggle()}};
}

FileResult<QJsonObject> parseLesson(const QByteArray& bytes) {
    QJsonParseError error;
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return refuse(translatable("Lessons", "The lesson is damaged or cut short: %1."),
                      {error.errorString().toStdString()}, 1 + bytes.left(error.offset).count('\n'));
    }
    if (!object[lessonVersionKey].isDouble()) {
        return refuse(translatable("Lessons", "This is no lesson: it lacks the version “%1”."),
                      {lessonVersionKey});
    }
    if (object[lessonVersionKey].toDouble() > lessonVersion) {
        return refuse(translatable("Lessons", "This lesson needs a newer Planelab."));
    }
    return object;
}

} // namespace

QByteArray lessonToBytes(const Lesson& lesson) {
    // The version first, so that the first bytes tell the format, and then one slide a line.
    const QJsonObject head{{lessonVersionKey, lessonVersion}, {"title", proseToJson(lesson.title)}};
    QByteArrayList slides;
    for (const Slide& slide : lesson.slides) {
        slides << QJsonDocument(slideToJson(slide)).toJson(QJsonDocument::Compact);
    }
    return QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1) + ",\"slides\":[\n" +
           slides.join(",\n") + "\n]}\n";
}

FileResult<Lesson> lessonFromBytes(const QByteArray& bytes) {
    const FileResult<QJsonObject> object = parseLesson(bytes);
    if (!object) {
        return tl::unexpected(object.error());
    }
    std::optional<FileError> fault;
    const JsonField root(*object, fault);
    root.allowOnly({lessonVersionKey, "title", "slides"});
    Lesson lesson{.title = readProse(root["title"])};
    for (const JsonField& field : root["slides"].items()) {
        Slide& slide = lesson.slides.emplace_back(readSlide(field));
        if (fault) {
            break;
        }
        std::vector<Failure> notes;
        FileResult<Scene> scene = sceneFromJson(field["scene"].value().toObject()).and_then([&](Scene read) {
            return fitToPlane(std::move(read), notes);
        });
        if (!scene) {
            return refuse(
                translatable("Lessons", "Slide %1: %2"),
                {std::to_string(lesson.slides.size()), translated(scene.error().cause).toStdString()});
        }
        slide.scene = *std::move(scene);
        if (!lesson.withinLimits()) {
            return tl::unexpected(FileError{lessonTooLarge()});
        }
    }
    if (fault) {
        return tl::unexpected(*fault);
    }
    if (lesson.slides.empty()) {
        return refuse(translatable("Lessons", "The lesson has no slides."));
    }
    return lesson;
}

bool isLessonFile(const QString& path) {
    const QFileInfo info(path);
    QFile file(path);
    return info.suffix() == lessonSuffix ||
           (info.isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(64).contains('"' + QByteArray(lessonVersionKey) + '"'));
}

FileResult<Lesson> readLesson(const QString& path) {
    if (QFileInfo(path).size() > mostLessonBytes) {
        return refuse(translatable("Lessons", "A lesson may not be larger than %1 MB."),
                      {std::to_string(mostLessonBytes / limits::megabyte)});
    }
    return readFile(path).and_then(lessonFromBytes);
}

Failure lessonTooLarge() {
    return {translatable("Lessons", "A lesson holds at most %1 slides, and %2 coordinates in all."),
            {std::to_string(Lesson::mostSlides), std::to_string(Lesson::mostValues)}};
}

std::vector<BuiltInLesson> builtInLessons() {
    std::vector<BuiltInLesson> lessons;
    // The files are named as in 03-perceptron.planelesson.
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        std::optional<FileError> fault;
        const JsonField root(readFile(file.filePath()).and_then(parseLesson).value(), fault);
        lessons.push_back(
            {file.baseName().section('-', 1), readProse(root["title"]).shown(), file.filePath()});
    }
    return lessons;
}

} // namespace planelab
