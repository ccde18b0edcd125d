#include "ui/models/twin/twin_presenter.h"

#include "ui/models/margin/margin_text.h"
#include "ui/models/twin/twin_derivation.h"
#include "ui/models/twin/twin_drawing.h"
#include "ui/models/twin/twin_explanation.h"
#include "ui/models/twin/twin_notation.h"
#include "ui/panels/points_panel.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

std::vector<ParameterSpec> twinDisplayOptions(TwinLoss loss) {
    ParameterSpec boundary = displayToggle(
        "boundary", translatable("TwinPresenter", "Boundary"),
        translatable("TwinPresenter", "Where both planes are equally near, with the regions tinted."));
    boundary.appliesWhen = [](const Parameters& display) { return display.choice("focus") == "both"; };
    std::vector<ParameterSpec> options{
        {.key = "focus",
         .kind = ParameterKind::Choice,
         .label = translatable("TwinPresenter", "Focus"),
         .help = translatable(
             "TwinPresenter",
             "Shows one plane’s problem alone: the residuals of its own class and the slacks of the other."),
         .defaultValue = std::string("both"),
         .choices = {{"both", translatable("TwinPresenter", "Both planes")},
                     {"1", translatable("TwinPresenter", "Plane 1")},
                     {"2", translatable("TwinPresenter", "Plane 2")}}},
        boundary,
        displayToggle("unit-lines", translatable("TwinPresenter", "f₁ = −1, f₂ = +1"),
                      translatable("TwinPresenter",
                                   "The dashed line that each plane wants the other class to be beyond.")),
        derivationOption(twinDerivation(loss).size())};
    if (loss == TwinLoss::Hinge) {
        options.push_back(
            displayToggle("support", translatable("TwinPresenter", "Support vectors"),
                          translatable("TwinPresenter", "Marks the points whose multiplier is above 0.")));
    }
    return options;
}

/// Each point is constrained in the problem of the other class's plane, and has its q, α and β from there.
std::vector<PointColumn> twinPointColumns(const Moment& moment) {
    const auto& twin = moment.shown<TwinClassifier>();
    const std::optional<int> focus = focusedPlane(moment);
    const Problem& problem = moment.problem();
    std::vector<PointColumn> columns;
    Vector slacks = Vector::Constant(problem.size(), std::nan(""));
    Vector alphas = slacks;
    Vector betas = slacks;
    for (const int plane : {0, 1}) {
        if (focus.value_or(plane) == plane) {
            const Mask constrained = problem.positive == (plane == 1);
            const Vector multipliers = twin.multipliers(plane);
            columns.push_back({'f' + subscriptText(plane + 1),
                               withoutRounding(twin.plane(plane).surface.values(problem.x))});
            slacks = constrained.select(withoutRounding(twin.slacks(plane)), slacks);
            alphas = constrained.select(multipliers, alphas);
            betas = constrained.select(twin.plane(plane).c - multipliers.array(), betas);
        }
    }
    columns.push_back({"q", slacks});
    if (twin.loss() == TwinLoss::Hinge) {
        columns.push_back({!focus ? "α, γ" : focus == 0 ? "α" : "γ", alphas});
        columns.push_back({!focus ? "β, δ" : focus == 0 ? "β" : "δ", betas});
    }
    return columns;
}

class TwinPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(TwinPresenter)

public:
    explicit TwinPresenter(TwinLoss loss) : m_loss(loss), m_options(twinDisplayOptions(loss)) {}

    ParameterTable displayOptions() const override { return m_options; }
    Drawing draw(const Moment& moment) const override { return drawTwin(moment); }
    Explanation explain(const Moment& moment) const override { return explainTwin(moment); }

    QStringList stepColumns(const Moment& /*moment*/) const override {
        return {tr("Multiplier"), tr("Primal"), tr("Dual")};
    }

    QStringList stepCells(const Moment& moment, const Classifier& state) const override {
        const auto& twin = dynamic_cast<const TwinClassifier&>(state);
        const TwinStep& step = twin.step();
        const QString change = step.stage == DualStage::Update
                                   ? multiplierText(moment, step.plane == 0 ? "α" : "γ", step.alpha)
                                   : stageName(step.stage);
        return {change, numberText(withoutRounding(twin.plane(0).primal() + twin.plane(1).primal())),
                numberText(withoutRounding(twin.plane(0).dual + twin.plane(1).dual))};
    }

    std::vector<ModelCommand> commands() const override {
        return derivationCommands(twinDerivation(m_loss).size());
    }

    std::vector<PanelSpec> panels() const override {
        return {derivationPanel(twinDerivation(m_loss)),
                {"values", tr("Values"),
                 [](Workspace& workspace) { return new PointsPanel(workspace, twinPointColumns); }}};
    }

    Ghost ghost(const Moment& moment) const override {
        const auto& twin = moment.shown<TwinClassifier>();
        Ghost ghost = Presenter::ghost(moment);
        ghost.label = tr("twin, c₁ = %1, c₂ = %2")
                          .arg(numberText(twin.plane(0).c), numberText(twin.plane(1).c))
                          .toStdString();
        return ghost;
    }

    QString allClassesRule() const override {
        return tr("Each class has one plane that hugs it, with the penalty c₁. The nearest plane wins.");
    }

    QStringList facts(const Moment& moment) const override {
        const auto& twin = moment.shown<TwinClassifier>();
        const Vector& alpha = twin.plane(0).alpha;
        const Vector& gamma = twin.plane(1).alpha;
        if (m_loss == TwinLoss::Squares) {
            return {tr("Support vectors: every point"), tr("No QP: two linear systems")};
        }
        return {tr("Support vectors: %1 and %2")
                    .arg((alpha.array() > 0).count())
                    .arg((gamma.array() > 0).count()),
                tr("Two QPs, of %1 and %2 variables").arg(alpha.size()).arg(gamma.size())};
    }

private:
    TwinLoss m_loss;
    std::vector<ParameterSpec> m_options;
};

} // namespace

const Presenter& twinPresenter(TwinLoss loss) {
    static const TwinPresenter hinge(TwinLoss::Hinge);
    static const TwinPresenter squares(TwinLoss::Squares);
    return loss == TwinLoss::Hinge ? hinge : squares;
}

} // namespace planelab
