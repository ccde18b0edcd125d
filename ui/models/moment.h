#pragma once

#include "ui/playback/frame.h"

#include <any>

namespace planelab {

/// What the pointer is over, in any view. The others light up the same thing.
struct Hover {
    std::optional<PointId> point;
    QString term;

    bool operator==(const Hover&) const = default;
};

/// All that a view may read. Take numbers from the frame, since the scene may be an edit ahead of it.
struct Moment {
    Scene scene;
    Side side = Side::Main;
    FramePtr frame;                 ///< Presenters only ever see one that has a result.
    std::vector<Hyperplane> planes; ///< The frame's planes, or on their way there. For drawing only.
    Parameters display;             ///< The presenter's display options, complete.
    Box visible;
    Palette palette;
    Hover hover;
    std::any study; ///< What the open tab's PanelSpec::study found, perhaps an edit ago. Empty until then.

    /// For a still picture. `frame` may be null.
    static Moment of(const Scene& scene, Side side, FramePtr frame, const Box& visible, Palette palette);

    bool hasResult() const { return frame && frame->after; }
    const Run& run() const { return frame->run(); }
    const Problem& problem() const { return *run().training; }
    const Parameters& parameters() const { return run().inputs.parameters; }

    /// The frame's classifiers as the model's own type.
    template <typename State>
    const State& shown() const {
        return dynamic_cast<const State&>(*frame->shown);
    }
    template <typename State>
    const State& after() const {
        return dynamic_cast<const State&>(*frame->after);
    }

    // A point is an index into problem().
    Point2 position(Index point) const { return problem().x.row(point).transpose(); }
    Index numberOf(Index point) const { return problem().rows[point] + 1; }
    std::optional<Index> pointWithId(PointId id) const;
    std::optional<Index> hoveredPoint() const {
        return hover.point ? pointWithId(*hover.point) : std::nullopt;
    }

    /// The user's name for the positive class, or for the negative one or ones.
    QString className(bool positive) const;

    /// The span of the shorter side of the plot, for sizing marks that have no length of their own.
    double reach() const { return visible.extent().minCoeff(); }
};

/// The step whose state is on the plot, which while a step unfolds is the one before it.
Step shownStep(const Moment& moment);

/// A training point's name, in TeX and in plain text.
QString pointSymbol(const Moment& moment, Index point);
QString pointTitle(const Moment& moment, Index point);

/// Tells the palette which classes the scene's task sets against each other.
Palette paletteFor(const Scene& scene, Palette palette);

/// A class's name as it is shown: a bare number becomes "class 1".
QString classTitle(const Dataset& data, ClassIndex pointClass);

/// A feature's name as it is shown: "x1" becomes "x₁".
QString featureTitle(const Dataset& data, Index feature);

} // namespace planelab
