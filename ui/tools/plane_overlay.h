#pragma once

#include "ui/tools/gestures.h"

namespace planelab {

/// Something on a plane that is no part of the scene, and has the first say on a press.
class PlaneOverlay : public QObject {
    Q_OBJECT

public:
    virtual void draw(Drawing& drawing, const Moment& moment) const = 0;

    /// Null to leave a press of the left button to the current tool.
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;

signals:
    void changed();
};

} // namespace planelab
