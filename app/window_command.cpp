#include "app/commands.h"
#include "app/lesson_flags.h"
#include "app/source.h"
#include "ui/filing/recent_files.h"
#include "ui/presenting/lectern.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <list>

namespace planelab {
namespace {

/// What the first window shows.
struct Start {
    Opened opened{welcomeScene()};
    std::optional<Reading> preview; ///< A table to confirm first.
};

/// A file without flags opens as it would from the window's own menu.
Start startOnFile(const QString& path) {
    Reading reading = valueOrFail(readPath(path), path);
    if (const auto* table = std::get_if<TableReading>(&reading.content);
        table != nullptr && !table->isPlain()) {
        return {.preview = std::move(reading)};
    }
    rememberFile(path);
    return {openedFrom(reading, path, Scene{})};
}

Start startFromFlags(const Call& call) {
    Source source{welcomeScene()};
    if (call.file().isEmpty() && !call.has("preset")) {
        applySceneFlags(call, source, Use::Plane);
    } else {
        source = loadSource(call, Use::Plane);
    }
    printNotes(source);
    saveIfAsked(call, source.scene);
    rememberFile(call.file());
    const bool savesInPlace = source.isSceneFile && source.notes.empty();
    return {{source.scene,
             call.has("save") ? Origin::ofScene(call.text("save"))
             : savesInPlace   ? Origin::ofScene(call.file())
                              : Origin::ofTable(call.file()),
             skippedText(source.unlabelled + usageOf(*source.scene.data, source.scene.task).incomplete)}};
}

/// The flags make a detour from the slide, which can be restored.
Scene slideFromFlags(const Call& call, const NamedLesson& named) {
    Source source{named.lesson.slides[named.slide].scene, named.path};
    applySceneFlags(call, source, Use::Plane);
    saveIfAsked(call, source.scene);
    return source.scene;
}

void runWindow(const Call& call) {
    QStringList flags = call.givenFlags();
    flags.removeAll("language");
    const std::optional<NamedLesson> named = loadLesson(call);
    const Scene slide = named ? slideFromFlags(call, *named) : Scene{};
    Start start = named                                       ? Start{}
                  : flags.isEmpty() && !call.file().isEmpty() ? startOnFile(call.file())
                                                              : startFromFlags(call);
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr) {
        throw CommandFailure{
            ExitStatus::Unusable,
            QCoreApplication::translate(
                "CommandLine",
                "There is no display for the window. The other commands need none; see --help.")};
    }
    std::list<MainWindow> windows;
    MainWindow& first = windows.emplace_back(start.opened.scene);
    first.filing().startFrom(start.opened.origin, start.opened.remark);
    if (named) {
        first.lectern().lesson().open(named->lesson, named->path, named->slide);
        first.workspace().document().reset(slide);
    }
    first.show();
    if (start.preview) {
        first.filing().opener().present(*std::exchange(start.preview, {}), call.file());
    }
    // Each piece of recovered work gets a window. The first serves, unless it was asked to show something.
    bool firstIsFree = flags.isEmpty() && call.file().isEmpty();
    for (const Orphan& orphan : claimOrphans()) {
        MainWindow& window =
            !orphan.work || std::exchange(firstIsFree, false) ? first : windows.emplace_back();
        window.filing().recover(orphan);
        window.show();
    }
    if (std::optional<LessonDraft> draft = claimLessonDraft()) {
        MainWindow& window = firstIsFree ? first : windows.emplace_back();
        window.lectern().lessonFiles().recover(*std::move(draft));
        window.lectern().setEditing(true);
        window.show();
    }
    QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {.name = "",
            .synopsis = "[FILE] [OPTIONS]",
            .summary = translatable("CommandLine", "Open the window, on a table or a scene."),
            .needs = Command::Needs::Display,
            .flags = sceneFlags,
            .run = runWindow};
}

} // namespace planelab
