#pragma once

#include "ui/tools/gestures.h"

namespace planelab {

struct Press {
    Pointer pointer;
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
    Side side = Side::Main;
    std::span<const Handle> handles;
};

/// What the current tool makes of a press, which has taken its first effect by then. Null for nothing.
std::unique_ptr<Gesture> beginGesture(Workspace& workspace, const Press& press);

/// The handle that a press would drag, if any.
const Handle* handleUnder(const Workspace& workspace, const Pointer& pointer,
                          std::span<const Handle> handles);

/// In pixels: how near a point must be to be grabbed.
double grabRadius(const Workspace& workspace);

} // namespace planelab
