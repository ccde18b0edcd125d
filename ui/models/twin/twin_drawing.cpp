#include "ui/models/twin/twin_drawing.h"

#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/margin/margin_marks.h"
#include "ui/models/twin/twin_notation.h"

#include <QCoreApplication>

namespace planelab {
namespace {

class TwinDrawing {
    Q_DECLARE_TR_FUNCTIONS(TwinDrawing)

public:
    explicit TwinDrawing(const Moment& moment)
        : m_moment(moment), m_twin(moment.shown<TwinClassifier>()), m_focus(focusedPlane(moment)) {}

    Drawing draw() {
        m_drawing.ringMistakes = !m_focus && m_twin.step().stage != DualStage::Start;
        if (!m_focus && m_moment.display.toggle("boundary")) {
            addBoundary();
        }
        for (const int plane : {0, 1}) {
            addPlane(plane);
        }
        if (m_twin.loss() == TwinLoss::Hinge && m_moment.display.toggle("support")) {
            addSupport();
        }
        if (m_twin.step().stage == DualStage::Update) {
            addPointInUse(m_drawing, m_moment, m_twin.step().alpha.point);
        }
        if (m_moment.scene.view.probe) {
            addProbe(*m_moment.scene.view.probe);
        }
        m_drawing.notice = notice();
        return std::move(m_drawing);
    }

private:
    Function function(int plane) const {
        return m_twin.curved() ? Function(m_moment.frame->surfaces[plane + 1]) : m_moment.planes[plane];
    }

    void addBoundary() {
        const int vanished =
            int{m_twin.plane(0).surface.vanished()} + int{m_twin.plane(1).surface.vanished()};
        if (vanished == 2 || (vanished == 1 && m_twin.rule() == DistanceRule::Perpendicular)) {
            addOneTint();
            return;
        }
        const Stroke stroke{Ink::Boundary, m_twin.curved() ? 3.0 : 2.0};
        if (m_twin.curved()) {
            addSideTints(m_drawing, m_moment.frame->surfaces.front());
            addLevel(m_drawing, m_moment.frame->surfaces.front(), 0, stroke, {}, "boundary");
        } else {
            // With g = f / ‖w‖, plane 1 is the nearer where g₂² − g₁² = (g₂ − g₁)(g₂ + g₁) ≥ 0.
            const auto [difference, sum] = bisectors(m_moment.planes[0], m_moment.planes[1]);
            m_coincident = (difference.vanished() && difference.b == 0) || (sum.vanished() && sum.b == 0);
            if (m_coincident) {
                addOneTint();
                return;
            }
            m_drawing.add(RegionMark{{difference, sum}, Ink::Positive});
            m_drawing.add(RegionMark{{negated(difference), negated(sum)}, Ink::Positive});
            m_drawing.add(RegionMark{{negated(difference), sum}, Ink::Negative});
            m_drawing.add(RegionMark{{difference, negated(sum)}, Ink::Negative});
            for (const Hyperplane& bisector : {difference, sum}) {
                m_drawing.add(LineMark{.line = bisector, .stroke = stroke, .term = "boundary"});
            }
        }
        m_drawing.legend.push_back({stroke, tr("boundary")});
    }

    /// Where there is no boundary, every place gets the same class.
    void addOneTint() {
        if (m_twin.step().stage != DualStage::Start) {
            const bool positive = m_twin.predict(m_moment.visible.centre().transpose())[0];
            m_drawing.add(RegionMark{{}, positive ? Ink::Positive : Ink::Negative});
        }
    }

    void addPlane(int plane) {
        const Ink ink = TwinNotation::ink(plane);
        const TwinNotation write(m_twin, plane);
        const Function f = function(plane);
        const double target = TwinClassifier::target(plane);
        if (m_focus && m_focus != plane) {
            addLevel(m_drawing, f, 0, {ink, 2, Qt::SolidLine, 0.35}, {}, TwinNotation::term("plane", plane));
            return;
        }
        const auto wanted = [&](const QString& part) {
            return m_focus || m_moment.hover.term == TwinNotation::term(part, plane);
        };
        if (wanted("own")) {
            const Vector values = m_twin.plane(plane).surface.values(m_moment.problem().x);
            addShortfalls(m_drawing, m_moment, f, 0,
                          (m_moment.problem().positive == (plane == 0)).select(values, 0), ink,
                          TwinNotation::term("own", plane));
        }
        if (wanted("slack")) {
            addShortfalls(m_drawing, m_moment, f, target, m_twin.slacks(plane), Ink::Mistake,
                          TwinNotation::term("slack", plane));
        }
        if (m_twin.plane(plane).surface.vanished() && m_twin.curved()) {
            return;
        }
        if (m_moment.display.toggle("unit-lines") || wanted("unit")) {
            addLevel(m_drawing, f, target, {ink, 2, Qt::DashLine}, write("f_@k = @-1"),
                     TwinNotation::term("unit", plane));
        }
        addLevel(m_drawing, f, 0, {ink, m_twin.curved() ? 3.0 : 4.5}, write("f_@k = 0"),
                 TwinNotation::term("plane", plane));
        if (m_focus) {
            m_drawing.legend.push_back({Stroke{ink, 2}, tr("residual")});
            m_drawing.legend.push_back({Stroke{Ink::Mistake, 2}, tr("slack")});
        }
        if (m_focus && !m_twin.curved() && !m_twin.plane(plane).surface.vanished()) {
            addWidthArrow(m_drawing, m_moment, m_moment.planes[plane], 0, target,
                          write(R"(1/\|\mathbf{w}_@k\| = )") +
                              tex::number(1 / m_twin.plane(plane).surface.norm, 3));
        }
    }

    void addSupport() {
        // Each point has a multiplier in one problem only: that of the plane which pushes it away.
        const Mask& positive = m_moment.problem().positive;
        m_drawing.badges.resize(positive.size());
        std::array<Index, 2> seen{};
        for (Index point = 0; point < positive.size(); ++point) {
            const int plane = positive[point] ? 1 : 0;
            const TwinPlane& fitted = m_twin.plane(plane);
            const Badge badge = badgeOf(supportOf(fitted.alpha[seen[plane]++], fitted.c));
            m_drawing.badges[point] = m_focus.value_or(plane) == plane ? badge : Badge::None;
        }
        const ClassIndex sample =
            m_focus == 1 ? m_moment.palette.positiveClass
                         : m_moment.palette.negativeClass.value_or(m_moment.palette.positiveClass);
        addSupportLegend(m_drawing, sample, m_focus == 1 ? "γ" : "α",
                         !m_focus       ? "c"
                         : m_focus == 0 ? "c₁"
                                        : "c₂");
    }

    void addProbe(const Point2& probe) {
        addProbeVerdict(m_drawing, m_moment);
        for (const int plane : {0, 1}) {
            if (!m_twin.curved()) {
                const double distance = m_twin.distances(plane, probe.transpose(), m_twin.rule())[0];
                // The label gives what the rule compares.
                const QString label = m_twin.rule() == DistanceRule::Raw ? "|f_%1| = %2" : "d_%1 = %2";
                addPerpendicular(m_drawing, probe, m_moment.planes[plane], TwinNotation::ink(plane),
                                 label.arg(plane + 1).arg(tex::number(distance, 3)),
                                 TwinNotation::term("distance", plane));
            }
        }
    }

    QString notice() const {
        const std::array reasons{m_twin.plane(0).vanishing, m_twin.plane(1).vanishing};
        const auto count = [&](Vanishing reason) { return std::ranges::count(reasons, reason); };
        const auto number = [&](Vanishing reason) { return reasons[0] == reason ? 1 : 2; };
        if (count(Vanishing::SameCentre) > 0) {
            return tr("Both classes have the same centre, so no tilt gains anything. The optimum is w = 0, "
                      "and there are no planes to draw.");
        }
        if (count(Vanishing::Surrounded) == 2) {
            return tr("Each class lies all round the other, so at this c the optimum is w = 0 for both "
                      "planes. Try a smaller c.");
        }
        if (count(Vanishing::Surrounded) == 1) {
            return tr("Plane %1 has vanished: the other class lies all round its own, so the optimum is w = "
                      "0. Try a smaller c.")
                .arg(number(Vanishing::Surrounded));
        }
        if (count(Vanishing::NotStarted) == 2) {
            return tr("Every multiplier is still 0, so w = 0 and there are no planes yet.");
        }
        if (count(Vanishing::NotStarted) == 1) {
            return tr("The multipliers of plane %1 are still 0, so it has not appeared yet.")
                .arg(number(Vanishing::NotStarted));
        }
        return m_coincident ? tr("The two planes coincide, so every place is a tie, and a tie goes to the "
                                 "positive class.")
                            : QString();
    }

    /// g₂ − g₁ and g₂ + g₁. For parallel planes one of them has w = 0, and rounding must not make a line of
    /// it.
    std::array<Hyperplane, 2> bisectors(const Hyperplane& first, const Hyperplane& second) const {
        const auto scaled = [this](const Hyperplane& plane) {
            const double norm =
                m_twin.rule() == DistanceRule::Raw || plane.vanished() ? 1 : plane.w.stableNorm();
            return Hyperplane{plane.w / norm, plane.b / norm};
        };
        const Hyperplane g1 = scaled(first);
        const Hyperplane g2 = scaled(second);
        std::array<Hyperplane, 2> sides{{{g2.w - g1.w, g2.b - g1.b}, {g2.w + g1.w, g2.b + g1.b}}};
        for (Hyperplane& side : sides) {
            if (side.w.norm() <= 1e-9 * g1.w.norm()) {
                const double value = side.valueAt(m_moment.visible.centre());
                side = {Point2::Zero(), std::abs(value) <= 1e-9 * g1.w.norm() * m_moment.reach() ? 0 : value};
            }
        }
        return sides;
    }

    const Moment& m_moment;
    const TwinClassifier& m_twin;
    std::optional<int> m_focus;
    Drawing m_drawing;
    bool m_coincident = false;
};

} // namespace

Drawing drawTwin(const Moment& moment) {
    return TwinDrawing(moment).draw();
}

} // namespace planelab
