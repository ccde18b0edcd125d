#pragma once

#include "core/data/dataset.h"

namespace planelab {

enum class Tool { Add, Move, Spray, Erase, Flip, Pan, Probe };

/// What the mouse does on the plane.
struct Toolbox {
    Tool tool = Tool::Add;
    ClassIndex pointClass = 0; ///< Of the points that the left button adds.
    bool snap = false;

    bool operator==(const Toolbox&) const = default;
};

} // namespace planelab
