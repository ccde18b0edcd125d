#include "app/commands.h"
#include "app/source.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace planelab {
namespace {

void runWindow(const Call& call) {
    Source source{welcomeScene()};
    if (call.file().isEmpty() && !call.has("preset")) {
        applySceneFlags(call, source, Use::Plane);
    } else {
        source = loadSource(call, Use::Plane);
    }
    printNotes(source);
    saveIfAsked(call, source.scene);
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr) {
        throw CommandFailure{
            ExitStatus::Unusable,
            QCoreApplication::translate(
                "CommandLine",
                "There is no display for the window. The other commands need none; see --help.")};
    }
    MainWindow window(source.scene);
    window.show();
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
