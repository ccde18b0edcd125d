#pragma once

#include "ui/models/moment.h"
#include "ui/plot/picture_painter.h"

namespace planelab {

/// A scene as a figure of one size frames it. Any thread may use it.
struct FigureView {
    Scene scene; ///< Its view has a box.
    Box visible;
    Palette palette;

    static FigureView of(Scene scene, QSize size, const Palette& palette);

    /// One run for each side that has a model.
    std::vector<RunPtr> train(bool withSteps, const std::stop_token& stop) const;
    std::vector<Moment> moments(std::span<const RunPtr> runs, const Playhead& playhead,
                                const std::stop_token& stop) const;

    /// Trains, and goes to the scene's own playhead.
    std::vector<Moment> stillMoments(const std::stop_token& stop = {}) const;
};

/// Paints moments side by side, as the window does but with painters of its own.
class FigurePainter {
public:
    void paint(Canvas& canvas, QRect frame, std::span<const Moment> moments);

private:
    std::array<PicturePainter, 2> m_painters;
};

} // namespace planelab
