#include "ui/models/svm/svm_presenter.h"

#include "core/models/svm/svm_classifier.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/margin/margin_marks.h"
#include "ui/models/margin/margin_text.h"
#include "ui/models/svm/svm_explanation.h"
#include "ui/panels/points_panel.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

void addBand(Drawing& drawing, const Moment& moment, const Function& f) {
    const Surface& surface = moment.shown<SvmClassifier>().solution().surface;
    constexpr double opacity = 0.13;
    if (const auto* line = std::get_if<Hyperplane>(&f)) {
        drawing.add(RegionMark{{levelLine(*line, -1), negated(levelLine(*line, 1))}, Ink::Muted, opacity});
        addWidthArrow(drawing, moment, *line, -1, 1,
                      R"(2/\|\mathbf{w}\| = )" + tex::number(2 / surface.norm, 3));
    } else {
        const auto& field = std::get<Field>(f);
        drawing.add(FieldRegionMark{{field.grid, std::make_shared<const Matrix>(field.values->cwiseAbs())},
                                    1,
                                    true,
                                    Ink::Muted,
                                    opacity});
    }
    addLevel(drawing, f, 1, {Ink::Positive, 2, Qt::DashLine}, "f = +1", "width");
    addLevel(drawing, f, -1, {Ink::Negative, 2, Qt::DashLine}, "f = -1", "width");
}

void addSvmSlacks(Drawing& drawing, const Moment& moment, const Function& f) {
    const Problem& problem = moment.problem();
    const std::vector<Index> sample = shortfallSample(moment);
    const Eigen::ArrayXd values = moment.shown<SvmClassifier>().scores(problem.x(sample, Eigen::all));
    Vector slacks = Vector::Zero(problem.size());
    for (const bool positive : {true, false}) {
        const double y = positive ? 1 : -1;
        slacks(sample) = (problem.positive(sample) == positive).select((1 - y * values).max(0), 0);
        addShortfalls(drawing, moment, f, y, slacks, Ink::Mistake, "slack");
    }
}

std::vector<PointColumn> svmPointColumns(const Moment& moment) {
    const auto& svm = moment.shown<SvmClassifier>();
    return {{"y", 2 * moment.problem().positive.cast<double>() - 1},
            {"f", withoutRounding(svm.scores(moment.problem().x))},
            {"q", withoutRounding(svm.slacks())},
            {"α", svm.solution().alpha}};
}

class SvmPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(SvmPresenter)

public:
    ParameterTable displayOptions() const override {
        static const std::array options{
            displayToggle("regions", translatable("SvmPresenter", "Regions"),
                          translatable("SvmPresenter", "Tints each side in its class’s colour.")),
            displayToggle("band", translatable("SvmPresenter", "Margin band"),
                          translatable("SvmPresenter", "The band between f = −1 and f = +1.")),
            displayToggle(
                "slacks", translatable("SvmPresenter", "Slacks"),
                translatable("SvmPresenter", "How far each point falls short of its edge of the band.")),
            displayToggle("support", translatable("SvmPresenter", "Support vectors"),
                          translatable("SvmPresenter", "Marks the points whose multiplier is above 0.")),
            derivationOption(svmDerivation().size())};
        return options;
    }

    Drawing draw(const Moment& moment) const override {
        const auto& svm = moment.shown<SvmClassifier>();
        const SvmSolution& solution = svm.solution();
        const Function f = svm.curved() ? Function(moment.frame->surfaces.front()) : moment.planes.front();
        Drawing drawing{.notice = notice(moment), .ringMistakes = svm.step().stage != DualStage::Start};
        if (moment.display.toggle("regions") && drawing.ringMistakes) {
            std::visit([&](const auto& function) { addSideTints(drawing, function); }, f);
        }
        if (!solution.surface.vanished()) {
            if (moment.display.toggle("band")) {
                addBand(drawing, moment, f);
            }
            if (moment.display.toggle("slacks") || moment.hover.term == "slack") {
                addSvmSlacks(drawing, moment, f);
            }
            addLevel(drawing, f, 0, {Ink::Boundary, 4}, {}, "boundary");
        }
        if (moment.display.toggle("support")) {
            drawing.badges.resize(solution.alpha.size());
            std::ranges::transform(solution.alpha, drawing.badges.begin(),
                                   [&](double alpha) { return badgeOf(supportOf(alpha, solution.c)); });
            addSupportLegend(drawing, moment.palette.negativeClass.value_or(moment.palette.positiveClass),
                             "α", std::isfinite(solution.c) ? "C" : "");
        }
        if (svm.step().stage == DualStage::Update) {
            for (const MultiplierChange& change : svm.step().alphas) {
                addPointInUse(drawing, moment, change.point);
            }
        }
        if (const std::optional<Point2>& probe = moment.scene.view.probe) {
            addProbeVerdict(drawing, moment);
            if (!svm.curved()) {
                addPerpendicular(drawing, *probe, moment.planes.front(), Ink::Boundary, "d", "distance");
            }
        }
        return drawing;
    }

    Explanation explain(const Moment& moment) const override { return explainSvm(moment); }

    QStringList stepColumns(const Moment& /*moment*/) const override {
        return {tr("Multipliers"), tr("Dual")};
    }

    QStringList stepCells(const Moment& moment, const Classifier& state) const override {
        const auto& svm = dynamic_cast<const SvmClassifier&>(state);
        const SmoStep& step = svm.step();
        return {step.stage == DualStage::Update ? multiplierText(moment, "α", step.alphas[1]) + ", " +
                                                      multiplierText(moment, "α", step.alphas[0])
                                                : stageName(step.stage),
                numberText(svm.solution().dual)};
    }

    std::vector<ModelCommand> commands() const override { return derivationCommands(svmDerivation().size()); }

    std::vector<PanelSpec> panels() const override {
        return {derivationPanel(svmDerivation()), {"values", tr("Values"), [](Workspace& workspace) {
                                                       return new PointsPanel(workspace, svmPointColumns);
                                                   }}};
    }

    Ghost ghost(const Moment& moment) const override {
        Ghost ghost = Presenter::ghost(moment);
        ghost.label =
            tr("SVM, C = %1").arg(numberText(moment.shown<SvmClassifier>().solution().c)).toStdString();
        return ghost;
    }

    QStringList facts(const Moment& moment) const override {
        const Vector& alpha = moment.shown<SvmClassifier>().solution().alpha;
        return {tr("Support vectors: %1").arg((alpha.array() > 0).count()),
                tr("One QP, of %1 variables").arg(alpha.size())};
    }

private:
    static QString notice(const Moment& moment) {
        const auto& svm = moment.shown<SvmClassifier>();
        if (hardMarginFailed(moment)) {
            return tr("These classes cannot be separated, so no hard margin exists. This is the soft margin "
                      "with C = %1.")
                .arg(numberText(svm.solution().c));
        }
        if (!svm.solution().surface.vanished()) {
            return {};
        }
        return moment.frame->last ? tr("No tilt pays for itself on these points. The optimum is w = 0, and "
                                       "there is no boundary to draw.")
                                  : tr("So far w = 0, so there is no boundary yet.");
    }
};

} // namespace

const Presenter& svmPresenter() {
    static const SvmPresenter presenter;
    return presenter;
}

} // namespace planelab
