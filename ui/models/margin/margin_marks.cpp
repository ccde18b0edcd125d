#include "ui/models/margin/margin_marks.h"

#include "core/data/sample_order.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"

#include <cmath>

namespace planelab {

void addLevel(Drawing& drawing, const Function& function, double level, const Stroke& stroke,
              const QString& label, const QString& term) {
    if (const auto* line = std::get_if<Hyperplane>(&function)) {
        drawing.add(LineMark{levelLine(*line, level), stroke, label, term});
    } else {
        drawing.add(ContourMark{std::get<Field>(function), level, stroke, label, term});
    }
}

std::vector<Index> shortfallSample(const Moment& moment) {
    return samplePoints(moment.problem().size(), 4000);
}

void addShortfalls(Drawing& drawing, const Moment& moment, const Function& function, double level,
                   const Vector& amounts, Ink ink, const QString& term) {
    constexpr Index mostShown = 80;
    constexpr double rounding = 1e-9;
    const auto* line = std::get_if<Hyperplane>(&function);
    const std::vector<Index> sample = shortfallSample(moment);
    const Index count = (amounts(sample).array().abs() > rounding).count();
    const Index stride = 1 + count / mostShown;
    // Qt has a far quicker way to draw lines of one pixel.
    const double width = count > 40 ? 1 : count > 12 ? 1.3 : 2.2;
    SegmentsMark perpendiculars{.stroke = {ink, width, Qt::SolidLine, count > 12 ? 0.7 : 1}, .term = term};
    for (Index seen = 0; const Index point : sample) {
        const double amount = std::abs(amounts[point]);
        if (amount <= rounding || seen++ % stride != 0) {
            continue;
        }
        const Point2 position = moment.position(point);
        if (line != nullptr && !line->vanished()) {
            perpendiculars.segments.push_back({position, levelLine(*line, level).foot(position)});
        } else if (amount > 0.02) {
            drawing.add(RingMark{position,
                                 9 + 14 * std::sqrt(std::min(amount, 4.0)),
                                 {ink, 1.5, Qt::DotLine},
                                 false,
                                 {},
                                 term});
        }
    }
    drawing.add(std::move(perpendiculars));
}

void addWidthArrow(Drawing& drawing, const Moment& moment, const Hyperplane& line, double from, double to,
                   const QString& label) {
    const std::optional<Segment> middle = clipLine(levelLine(line, (from + to) / 2), moment.visible);
    if (!middle) {
        return;
    }
    // Of the places where the whole arrow can be seen, the one furthest along the line from the points.
    const Point2 along = (middle->to - middle->from).normalized();
    const Vector places = moment.problem().x.topRows(std::min<Index>(moment.problem().size(), 300)) * along;
    std::optional<Segment> best;
    double bestRoom = -1;
    for (const double share : {0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.5}) {
        const Point2 centre = middle->from + share * (middle->to - middle->from);
        const Segment arrow{levelLine(line, from).foot(centre), levelLine(line, to).foot(centre)};
        const double room =
            std::min((places.array() - along.dot(centre)).abs().minCoeff(), moment.reach() / 20);
        if (moment.visible.contains(arrow.from) && moment.visible.contains(arrow.to) && room > bestRoom) {
            best = arrow;
            bestRoom = room;
        }
    }
    if (best) {
        const Point2 centre = (best->from + best->to) / 2;
        for (const Point2& tip : {best->from, best->to}) {
            drawing.add(ArrowMark{{centre, tip}, {Ink::Normal, 2}, {}, "width"});
        }
        drawing.add(LabelMark{centre, label, Ink::Normal});
    }
}

void addPerpendicular(Drawing& drawing, const Point2& probe, const Hyperplane& line, Ink ink,
                      const QString& label, const QString& term) {
    if (!line.vanished()) {
        const Point2 foot = line.foot(probe);
        drawing.add(SegmentsMark{{{probe, foot}}, {ink, 3, Qt::DotLine}, term});
        drawing.add(RingMark{foot, 5, {ink}, true, label, term});
    }
}

void addProbeVerdict(Drawing& drawing, const Moment& moment) {
    const Point2& probe = *moment.scene.view.probe;
    const bool positive = moment.frame->shown->predict(probe.transpose())[0];
    drawing.add(
        LabelMark{probe, tex::text(moment.className(positive)), positive ? Ink::Positive : Ink::Negative});
}

Badge badgeOf(Support support) {
    constexpr std::array badges{Badge::None, Badge::OnMargin, Badge::AtBound};
    return badges[static_cast<std::size_t>(support)];
}

void addSupportLegend(Drawing& drawing, ClassIndex pointClass, const QString& multiplier,
                      const QString& bound) {
    const PointLook look = PointLook::of(pointClass);
    if (bound.isEmpty()) {
        drawing.legend.push_back({look.with(Badge::OnMargin), QStringLiteral("%1 > 0").arg(multiplier)});
    } else {
        drawing.legend.push_back(
            {look.with(Badge::OnMargin), QStringLiteral("0 < %1 < %2").arg(multiplier, bound)});
        drawing.legend.push_back(
            {look.with(Badge::AtBound), QStringLiteral("%1 = %2").arg(multiplier, bound)});
    }
}

} // namespace planelab
