#include "ui/models/perceptron/perceptron_presenter.h"

#include "core/models/perceptron/perceptron.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

class PerceptronPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(PerceptronPresenter)

public:
    ParameterTable displayOptions() const override {
        static const std::array options{
            displayToggle("normal", translatable("PerceptronPresenter", "Normal"),
                          translatable("PerceptronPresenter", "An arrow along w, into the positive side.")),
            displayToggle("regions", translatable("PerceptronPresenter", "Regions"),
                          translatable("PerceptronPresenter", "Tints each side in its class's colour.")),
            displayToggle("trail", translatable("PerceptronPresenter", "Trail"),
                          translatable("PerceptronPresenter", "The last few lines, fading with age.")),
        };
        return options;
    }

    Drawing draw(const Moment& moment) const override {
        Drawing drawing;
        if (moment.frame->shown->curved()) {
            addSideTints(drawing, moment.frame->surfaces.front());
            drawing.add(ContourMark{moment.frame->surfaces.front(), 0, {Ink::Boundary, 4}});
            return drawing;
        }
        const Hyperplane& line = moment.planes.front();
        if (moment.display.toggle("regions")) {
            addSideTints(drawing, line);
        }
        if (moment.display.toggle("trail")) {
            addTrail(drawing, *moment.frame, 0, Ink::Boundary);
        }
        drawing.add(LineMark{.line = line, .stroke = {Ink::Boundary, 4}, .term = "line"});
        if (const std::optional<Segment> arrow = normalArrow(moment, line);
            arrow && moment.display.toggle("normal")) {
            drawing.add(ArrowMark{*arrow, {Ink::Normal, 3.5}, "\\mathbf{w}", "w"});
        }
        if (const auto& update = moment.after<Perceptron>().update) {
            addPointInUse(drawing, moment, update->point);
        }
        if (moment.frame->planes.front().vanished()) {
            drawing.notice = tr("Here w = 0, so there is no line: every point has the same score.");
        }
        return drawing;
    }

    Explanation explain(const Moment& moment) const override {
        const auto& state = moment.after<Perceptron>();
        if (!state.update) {
            return {Passage::heading(tr("The start")),
                    Passage::formula(tex::linear(state.plane.w, state.plane.b) + " = 0")};
        }
        const PerceptronUpdate& update = *state.update;
        return {Passage::heading(tr("Update %1").arg(state.step)),
                Passage::formula(
                    QStringLiteral("\\mathbf{w} &\\leftarrow %1 + %2 \\cdot %3 \\cdot %4 \\\\ &= %5")
                        .arg(tex::vector(update.before.w), tex::number(update.eta),
                             tex::factor(update.factor), tex::ink(Ink::Update, tex::vector(update.x)),
                             tex::ink(Ink::Normal, tex::vector(state.plane.w))))};
    }

    QStringList stepColumns(const Moment& /*moment*/) const override {
        return {tr("Point"), "w", "b", "|M|"};
    }

    QStringList stepCells(const Moment& moment, const Classifier& classifier) const override {
        const auto& state = dynamic_cast<const Perceptron&>(classifier);
        return {state.update ? 'x' + subscriptText(moment.numberOf(state.update->point)) : QString(),
                vectorText(state.plane.w), numberText(state.plane.b), QString::number(state.mistakeCount)};
    }
};

} // namespace

const Presenter& perceptronPresenter() {
    static const PerceptronPresenter presenter;
    return presenter;
}

} // namespace planelab
