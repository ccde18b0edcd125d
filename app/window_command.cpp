#include "app/commands.h"
#include "app/source.h"

namespace planelab {
namespace {

void runWindow(const Call& call) {
    printNotes(loadSource(call, Use::Plane));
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
