#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_flags.h"
#include "app/report.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/lesson_file.h"
#include "ui/style/appearance.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace planelab {
namespace {

struct LessonsCommand {
    Q_DECLARE_TR_FUNCTIONS(LessonsCommand)
};

void listLessons(const Call& call) {
    QJsonArray entries;
    QList<QStringList> rows;
    for (const BuiltInLesson& lesson : builtInLessons()) {
        entries << QJsonObject{{"id", lesson.id}, {"title", lesson.title}};
        rows << QStringList{QString::number(entries.size()), lesson.id, lesson.title};
    }
    printResult(call.has("json") ? QString::fromUtf8(QJsonDocument(entries).toJson(QJsonDocument::Compact))
                                 : alignedRows(rows));
}

void runLessons(const Call& call) {
    if (!call.has("handout") && !call.has("lesson") && call.file().isEmpty()) {
        listLessons(call);
        return;
    }
    const QString path = call.text("handout");
    const std::optional<NamedLesson> named = loadLesson(call);
    if (!named || !path.endsWith(".pdf", Qt::CaseInsensitive)) {
        wrongCall(LessonsCommand::tr("A handout needs a lesson's file or --lesson, and --handout OUT.pdf."));
    }
    applyAppearance({});
    valueOrFail(HandoutJob(named->lesson, path).wait(), path);
}

} // namespace

Command lessonsCommand() {
    return {.name = "lessons",
            .synopsis = "[FILE] [OPTIONS]",
            .summary = translatable("CommandLine", "List the lessons, or write one as a handout."),
            .needs = Command::Needs::Painting,
            .flags =
                [] {
                    return std::vector<FlagGroup>{
                        {LessonsCommand::tr("Output"),
                         {jsonFlag(),
                          lessonFlags().front(),
                          {"handout", LessonsCommand::tr("Write the lesson as a PDF."), "OUT.pdf"}}}};
                },
            .run = runLessons};
}

} // namespace planelab
