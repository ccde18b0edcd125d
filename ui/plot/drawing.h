#pragma once

#include "core/geometry/clipping.h"
#include "core/geometry/contours.h"
#include "ui/plot/point_look.h"

#include <QString>

#include <functional>
#include <memory>
#include <variant>

// What to draw, in the data's own coordinates and with no painting code. Widths and radii are in
// pixels at scale 1, and labels are TeX. A mark lights up while its `term` is hovered in a formula.
namespace planelab {

struct Scene;

using Paint = std::variant<Ink, ClassIndex>;

struct Stroke {
    Paint paint = Ink::Boundary;
    double width = 3; ///< 0 for no line.
    Qt::PenStyle style = Qt::SolidLine;
    double opacity = 1;
};

inline constexpr double regionOpacity = 0.11;

/// A function sampled on a grid.
struct Field {
    Grid grid;
    std::shared_ptr<const Matrix> values;
};

/// A tint where every side's value is at least 0.
struct RegionMark {
    std::vector<Hyperplane> sides;
    Paint paint = Ink::Positive;
    double opacity = regionOpacity;
};

/// A tint where the field is at least `level`, or else below it.
struct FieldRegionMark {
    Field field;
    double level = 0;
    bool below = false;
    Paint paint = Ink::Positive;
    double opacity = regionOpacity;
};

/// Smooth shading: the paint `lowPaint` at `low`, nothing half way, and `highPaint` at `high`.
/// Without a `lowPaint` it fades from nothing at `low`.
struct HeatMark {
    Field field;
    double low = 0;
    double high = 1;
    std::optional<Paint> lowPaint;
    Paint highPaint = Ink::Positive;
    double opacity = 0.45;
};

struct LineMark {
    Hyperplane line; ///< Draws nothing if w = 0.
    Stroke stroke;
    QString label;
    QString term;
};

struct ContourMark {
    Field field;
    double level = 0;
    Stroke stroke;
    QString label;
    QString term;
};

struct SegmentsMark {
    std::vector<Segment> segments;
    Stroke stroke;
    QString term;
};

/// A curve through the points; with a fill, a closed polygon.
struct PathMark {
    Polyline points;
    Stroke stroke;
    double fillOpacity = 0;
    QString term;
};

// The marks from here on lie over the points.

struct ArrowMark {
    Segment segment;
    Stroke stroke;
    QString label;
    QString term;
};

/// A ring, or a disc if it is filled.
struct RingMark {
    Point2 centre;
    double radius = 17;
    Stroke stroke;
    bool filled = false;
    QString label;
    QString term;
};

/// Text beside a position, on whichever side is free.
struct LabelMark {
    Point2 position;
    QString label;
    Ink ink = Ink::Text;
    bool quiet = false; ///< Smaller, and with no card behind it.
};

using Mark = std::variant<RegionMark, FieldRegionMark, HeatMark, LineMark, ContourMark, SegmentsMark,
                          PathMark, ArrowMark, RingMark, LabelMark>;

struct LegendEntry {
    std::variant<Stroke, PointLook> sample;
    QString text; ///< Plain text.
};

/// Something on the plot that can be dragged: a knob with any tool, or a line with the move tool.
struct Handle {
    std::variant<Point2, Hyperplane> place;
    QString undoText;
    /// Called for each position of the drag, which began at `from`. It sees the frame of the press.
    std::function<void(Scene&, const Point2& from, const Point2& to)> drag;
};

struct Drawing {
    std::vector<Mark> marks;
    std::vector<Badge> badges; ///< One for each training point, or none.
    std::vector<LegendEntry> legend;
    std::vector<Handle> handles;
    QString notice; ///< A plain sentence on the plot, for a state that has no picture.
    bool ringMistakes = true;

    void add(Mark mark) { marks.push_back(std::move(mark)); }
};

} // namespace planelab
