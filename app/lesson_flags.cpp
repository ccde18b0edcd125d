#include "app/lesson_flags.h"

#include "ui/lessons/lesson_file.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct LessonFlags {
    Q_DECLARE_TR_FUNCTIONS(LessonFlags)
};

QString builtInLessonPath(const Call& call) {
    const std::vector<BuiltInLesson> lessons = builtInLessons();
    QStringList ids;
    for (const BuiltInLesson& lesson : lessons) {
        ids << lesson.id;
    }
    const int number = call.text("lesson").toInt();
    return lessons[number >= 1 && number <= ids.size() ? number - 1 : ids.indexOf(call.choice("lesson", ids))]
        .path;
}

} // namespace

QList<QCommandLineOption> lessonFlags() {
    return {{"lesson",
             LessonFlags::tr("In place of FILE: a lesson's id or number, as “planelab lessons” lists them."),
             "ID"},
            {"slide", LessonFlags::tr("The lesson's slide, from 1."), "N"}};
}

std::optional<NamedLesson> loadLesson(const Call& call) {
    if (!call.has("lesson") && !isLessonFile(call.file())) {
        if (call.has("slide")) {
            wrongCall(LessonFlags::tr("--slide applies to a lesson alone."));
        }
        return std::nullopt;
    }
    if ((call.has("lesson") && !call.file().isEmpty()) || call.has("preset") || call.has("points") ||
        call.has("noise")) {
        wrongCall(LessonFlags::tr("A lesson brings its own points, so name no other file or preset."));
    }
    const QString path = call.has("lesson") ? builtInLessonPath(call) : call.file();
    Lesson lesson = valueOrFail(readLesson(path), path);
    const auto slide = call.integer("slide", 1, static_cast<double>(lesson.slides.size())).value_or(1);
    return NamedLesson{std::move(lesson), path, static_cast<std::size_t>(slide - 1)};
}

} // namespace planelab
