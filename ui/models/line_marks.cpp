#include "ui/models/line_marks.h"

namespace planelab {

Hyperplane negated(const Hyperplane& line) {
    return {-line.w, -line.b};
}

Hyperplane levelLine(const Hyperplane& line, double value) {
    return {line.w, line.b - value};
}

void addSideTints(Drawing& drawing, const Hyperplane& line) {
    if (!line.vanished() || line.b != 0) {
        drawing.add(RegionMark{{line}, Ink::Positive});
        drawing.add(RegionMark{{negated(line)}, Ink::Negative});
    }
}

void addSideTints(Drawing& drawing, const Field& score) {
    drawing.add(FieldRegionMark{.field = score, .paint = Ink::Positive});
    drawing.add(FieldRegionMark{.field = score, .below = true, .paint = Ink::Negative});
}

void addBoundary(std::vector<Mark>& marks, const Ghost& boundary, const Stroke& stroke, const QString& term) {
    for (const Hyperplane& line : boundary.lines) {
        marks.emplace_back(LineMark{line, stroke, {}, term});
    }
    for (const Polyline& curve : boundary.curves) {
        marks.emplace_back(PathMark{curve, stroke, 0, term});
    }
}

void addTrail(Drawing& drawing, const Frame& frame, std::size_t plane, Ink ink) {
    for (std::size_t i = 0; i < frame.trail.size(); ++i) {
        const auto age = static_cast<double>(frame.trail.size() - i);
        drawing.add(LineMark{frame.trail[i][plane], {ink, 2, Qt::SolidLine, 0.34 / age}});
    }
}

std::optional<Segment> normalArrow(const Moment& moment, const Hyperplane& line) {
    const std::optional<Segment> part = clipLine(line, moment.visible);
    if (!part) {
        return std::nullopt;
    }
    const Point2 middle = (part->from + part->to) / 2;
    // Measured in shares of the view, so that it is as long on free axes as on equal ones.
    const Point2 span =
        moment.scene.view.equalScale ? Point2::Constant(moment.reach()) : moment.visible.extent();
    const Point2 direction = line.w.stableNormalized();
    return Segment{middle, middle + direction * (0.15 / direction.cwiseQuotient(span).norm())};
}

std::optional<Index> pointOfStep(const Moment& moment) {
    const Index point = moment.run().trace->summaries()[*moment.frame->step].point;
    return point >= 0 ? std::optional(point) : std::nullopt;
}

void addPointInUse(Drawing& drawing, const Moment& moment, Index point) {
    std::erase_if(drawing.marks, [&](const Mark& mark) {
        const auto* number = std::get_if<LabelMark>(&mark);
        return number != nullptr && number->quiet && number->position == moment.position(point);
    });
    drawing.add(RingMark{.centre = moment.position(point),
                         .radius = 20,
                         .stroke = {Ink::Update, 4.5},
                         .label = pointSymbol(moment, point),
                         .term = "point"});
}

} // namespace planelab
