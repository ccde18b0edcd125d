#include "ui/models/perceptron/proof_panel.h"

#include "core/geometry/convex_hull.h"
#include "core/geometry/separability.h"
#include "core/models/perceptron/novikoff.h"
#include "core/models/perceptron/perceptron_trainer.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/models/perceptron/dual_panel.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace planelab {
namespace {

struct Guarantee {
    std::optional<Novikoff> theorem; ///< Empty if the margin is lost in rounding.
    Point2 farthest;
    Step updates = 0;
};

struct Obstruction {
    std::array<Polyline, 2> hulls; ///< The positive class's first.
    Vector sharedPoint;
    std::optional<Cycle> cycle;
    std::vector<Hyperplane> cycleLines; ///< The first few.
};

std::any studyProof(const Run& run, const std::stop_token& stop) {
    const auto& result = dynamic_cast<const Perceptron&>(*run.fit->classifier);
    const Problem& seen = *result.seen;
    if (result.separable) {
        const std::optional<Novikoff> theorem = novikoffOf(seen, stop);
        return Guarantee{theorem, run.training->x.row(theorem ? theorem->farthest : 0), result.step};
    }
    const Result<Separability> verdict = decideSeparability(seen.x, seen.positive, stop);
    if (!verdict) {
        return {};
    }
    constexpr Step longestSearch = 100'000;
    constexpr Step mostCycleLines = 24;
    Obstruction found{
        .hulls = {convexHull(run.training->x, seen.positive), convexHull(run.training->x, !seen.positive)},
        .sharedPoint = verdict->sharedPoint,
        .cycle = dynamic_cast<const PerceptronTrainer&>(*run.trace->resume(0))
                     .findCycle(std::min(result.step, longestSearch), stop)};
    for (Step k = 0; found.cycle && k < std::min(found.cycle->length, mostCycleLines); ++k) {
        found.cycleLines.push_back(
            dynamic_cast<const Perceptron&>(*run.trace->at(found.cycle->start + k)).plane);
    }
    return found;
}

class ProofPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(ProofPanel)

public:
    explicit ProofPanel(Workspace& workspace)
        : Panel(workspace), m_zeroStart(controlRow({zeroStartButton(workspace), nullptr})) {
        stack(m_zeroStart);
        stack(new ExplanationPanel(workspace, explain), 1);
    }

protected:
    void present(const Moment& moment) override {
        m_zeroStart->setVisible(moment.shown<Perceptron>().separable && !startsFromZero(moment));
    }

private:
    static Explanation explain(const Moment& moment) {
        if (const auto* guarantee = std::any_cast<Guarantee>(&moment.study)) {
            return explainGuarantee(moment, *guarantee);
        }
        const auto* obstruction = std::any_cast<Obstruction>(&moment.study);
        return obstruction != nullptr ? explainObstruction(moment, *obstruction) : studyPending();
    }

    static Explanation explainGuarantee(const Moment& moment, const Guarantee& guarantee) {
        Explanation explanation{Passage::heading(tr("Separable: Novikoff's bound"))};
        if (!guarantee.theorem) {
            explanation.push_back(Passage::sentence(
                tr("The margin is too small to measure against these coordinates. Standardise the data.")));
            return explanation;
        }
        const Novikoff& theorem = *guarantee.theorem;
        append(
            explanation,
            {Passage::formula(tex::term("radius", R"(R = \max \|(\mathbf{x}, 1)\| = )" +
                                                      tex::ink(Ink::Update, tex::number(theorem.radius)))),
             Passage::formula(tex::term("margin", "γ") +
                              " = \\max_{\\|(\\mathbf{w}, b)\\| = 1} \\min_i "
                              "y_i(\\mathbf{w}^{\\mathrm{T}}\\mathbf{x}_i + b) = " +
                              tex::term("margin", tex::ink(Ink::Normal, tex::number(theorem.margin)))),
             Passage::formula(QStringLiteral("k \\le \\left(\\frac{R}{γ}\\right)^2 = \\frac{%1}{%2} = %3")
                                  .arg(tex::number(theorem.radius * theorem.radius),
                                       tex::number(theorem.margin * theorem.margin),
                                       tex::number(theorem.bound(), 6))),
             Passage::sentence(moment.run().fit->stop == StopReason::Converged
                                   ? tr("Updates in this run: k = %1.").arg(guarantee.updates)
                                   : tr("This run met its step limit at k = %1.").arg(guarantee.updates)),
             Passage::note(startsFromZero(moment)
                               ? tr("Drag a point towards the other class: γ shrinks, and the bound soars.")
                               : tr("The bound is for a zero start, so this run may pass it."))});
        return explanation;
    }

    static Explanation explainObstruction(const Moment& moment, const Obstruction& obstruction) {
        const auto& state = moment.shown<Perceptron>();
        Explanation explanation{
            Passage::heading(tr("Not separable")),
            Passage::sentence(state.curved() ? tr("Even with the extra inputs, the classes' convex hulls "
                                                  "share a point. No weights put it on both sides.")
                                             : tr("The classes' convex hulls share a point. A separating "
                                                  "line would need it on both sides.")),
            Passage::formula(tex::term(
                "shared", "\\mathbf{p} = " + tex::ink(Ink::Mistake, tex::vector(obstruction.sharedPoint)))),
            Passage::heading(tr("The pocket")),
            Passage::sentence(tr("The best so far is step %1, with %2 misclassified.")
                                  .arg(state.pocket.step)
                                  .arg(state.pocket.mistakes)),
            Passage::formula(tex::term("pocket", Notation::of(moment).weightsLine(state.pocket.plane))),
            Passage::heading(tr("The cycle"))};
        if (const std::optional<Cycle>& cycle = obstruction.cycle) {
            explanation.push_back(Passage::sentence(
                tr("Step %1 repeats step %2, so the run goes round for ever with period %3.")
                    .arg(cycle->start + cycle->length)
                    .arg(cycle->start)
                    .arg(cycle->length)));
        } else {
            explanation.push_back(
                Passage::note(moment.parameters().choice("order") == "random"
                                  ? tr("A random order never settles into one. Take the mistakes in a fixed "
                                       "order to look for it.")
                                  : tr("No state has come round again yet. More updates may find one.")));
        }
        return explanation;
    }

    QWidget* m_zeroStart;
};

void addGuarantee(Drawing& drawing, const Moment& moment, const Guarantee& guarantee) {
    if (!guarantee.theorem) {
        return;
    }
    const Novikoff& theorem = *guarantee.theorem;
    drawing.add(RingMark{guarantee.farthest, 15, {Ink::Update, 2.5, Qt::DotLine}, false, "R", "radius"});
    if (moment.frame->shown->curved() || theorem.best.w.size() != 2) {
        return;
    }
    const Hyperplane upper = levelLine(theorem.best, theorem.margin);
    const Hyperplane lower = levelLine(theorem.best, -theorem.margin);
    const Stroke stroke{Ink::Normal, 2, Qt::DashLine};
    drawing.add(RegionMark{{negated(upper), lower}, Ink::Normal, 0.18});
    drawing.add(LineMark{upper, stroke, "+γ", "margin"});
    drawing.add(LineMark{lower, stroke, "−γ", "margin"});
}

void addObstruction(Drawing& drawing, const Moment& moment, const Obstruction& obstruction) {
    if (moment.frame->shown->curved() || obstruction.sharedPoint.size() != 2) {
        return;
    }
    drawing.add(PathMark{obstruction.hulls[0], {Ink::Positive, 3}, 0.18});
    drawing.add(PathMark{obstruction.hulls[1], {Ink::Negative, 3}, 0.18});
    drawing.add(RingMark{obstruction.sharedPoint, 7, {Ink::Mistake}, true, "\\mathbf{p}", "shared"});
    const Stroke stroke{Ink::Update, 1.5, Qt::SolidLine, 0.6};
    for (const Hyperplane& line : obstruction.cycleLines) {
        drawing.add(LineMark{line, stroke});
    }
    if (obstruction.cycle) {
        drawing.legend.push_back({stroke, ProofPanel::tr("cycle")});
    }
}

} // namespace

PanelSpec proofPanel() {
    return {.id = "proof",
            .title = ProofPanel::tr("Proof"),
            .make = [](Workspace& workspace) { return new ProofPanel(workspace); },
            .tall = true,
            .study = studyProof};
}

void addProof(Drawing& drawing, const Moment& moment) {
    if (const auto* guarantee = std::any_cast<Guarantee>(&moment.study)) {
        addGuarantee(drawing, moment, *guarantee);
    } else if (const auto* obstruction = std::any_cast<Obstruction>(&moment.study)) {
        addObstruction(drawing, moment, *obstruction);
    }
}

} // namespace planelab
