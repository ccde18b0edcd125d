#pragma once

#include "app/call.h"

namespace planelab {

struct Command {
    /// What the command needs of Qt.
    enum class Needs { Console, Painting, Display };

    const char* name; ///< Empty for the window.
    const char* synopsis;
    Text summary;
    Needs needs;
    std::vector<FlagGroup> (*flags)();
    void (*run)(const Call& call);
};

Command windowCommand();
Command trainCommand();
Command inspectCommand();
Command lessonsCommand();
Command renderCommand();

} // namespace planelab
