#include "ui/models/perceptron/dual_panel.h"

#include "core/models/perceptron/perceptron.h"
#include "ui/document/edits.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/notation.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/models/perceptron/update_text.h"
#include "ui/panels/number_table.h"
#include "ui/style/wording.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace planelab {
namespace {

constexpr std::string_view dualPanelId = "dual";

/// One row a point: y, α and its row of the Gram matrix. With many points, only those in use get a column.
class GramTable : public LiveTableModel {
public:
    void show(const Moment& moment) {
        if (moment.frame == m_moment.frame) {
            return;
        }
        m_moment = moment;
        constexpr Index mostColumns = 40;
        const Index size = moment.problem().size();
        const std::vector<DualForm::Term>& terms = state().dual.terms;
        m_columns.resize(size <= mostColumns ? size : std::min<Index>(std::ssize(terms), mostColumns));
        QStringList headers{"", "y", "α"};
        for (Index k = 0; k < std::ssize(m_columns); ++k) {
            m_columns[k] = size <= mostColumns ? k : terms[k].point;
            headers << "·" + pointTitle(moment, m_columns[k]);
        }
        reshape(size, headers);
        announceCells();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Index point = index.row();
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        if (point >= state().seen->size() || index.column() >= 3 + std::ssize(m_columns)) {
            return {};
        }
        if (role == Qt::ForegroundRole && pointOfStep(m_moment) == point &&
            reachedStage(m_moment, PickStage)) {
            return m_moment.palette.textColour(Ink::Update);
        }
        return role == Qt::DisplayRole ? cell(point, index.column()) : QVariant();
    }

private:
    const Perceptron& state() const { return m_moment.shown<Perceptron>(); }

    QString cell(Index point, int column) const {
        switch (column) {
        case 0:
            return pointTitle(m_moment, point);
        case 1:
            return state().seen->positive[point] ? "+1" : "−1";
        case 2:
            return pencilText(state().dual.alpha(point));
        default:
            return pencilText(gramEntry(*state().seen, point, m_columns[column - 3]));
        }
    }

    Moment m_moment;
    std::vector<Index> m_columns;
};

/// The first terms of Σ αᵢyᵢ(…), where `factor` writes what multiplies a point's αy.
QString dualSum(const Perceptron& state, const std::function<QString(Index)>& factor) {
    constexpr std::size_t mostTerms = 4;
    QString sum;
    for (const DualForm::Term& term :
         std::span(state.dual.terms).first(std::min(mostTerms, state.dual.terms.size()))) {
        const char* plus = sum.isEmpty() ? "" : " + ";
        sum += (state.seen->positive[term.point] ? plus : " − ") +
               tex::ink(Ink::Update, pencilText(state.dual.alpha(term.point))) + factor(term.point);
    }
    return sum.isEmpty() ? "0" : sum + (state.dual.terms.size() > mostTerms ? " + \\dots" : "");
}

class DualPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DualPanel)

public:
    explicit DualPanel(Workspace& workspace)
        : Panel(workspace), m_zeroStart(controlRow({zeroStartButton(workspace), nullptr})),
          m_gram(new GramTable) {
        stack(m_zeroStart);
        stack(new ExplanationPanel(workspace, explain), 2);
        auto* table = new NumberTable(m_gram, "gram", tr("Multipliers and the Gram matrix"));
        table->setSelectionMode(QAbstractItemView::NoSelection);
        table->setFocusPolicy(Qt::TabFocus);
        stack(table, 1);
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void present(const Moment& moment) override {
        m_zeroStart->setVisible(!startsFromZero(moment));
        m_gram->show(moment);
    }

private:
    /// The update's test and its change, with no w in them.
    static Explanation explainDualUpdate(const Moment& moment) {
        const auto& before = dynamic_cast<const Perceptron&>(*moment.frame->before);
        const auto& after = moment.after<Perceptron>();
        const Index point = after.update->point;
        const Problem& seen = *after.seen;
        const QString number = QString::number(moment.numberOf(point));
        Explanation explanation{Passage::heading(tr("Update %1").arg(after.step))};
        if (startsFromZero(moment)) {
            const QString sum = dualSum(
                before, [&](Index used) { return " \\cdot " + pencilFactor(gramEntry(seen, used, point)); });
            explanation.push_back(Passage::formula(
                QStringLiteral("z_{%1} &= \\sum α_i y_i G_{i,%1} + b \\\\ &= %2 + %3 = %4")
                    .arg(number, sum, pencilFactor(before.dual.bias(seen)),
                         tex::ink(Ink::Mistake, pencilText(before.dual.score(seen, point))))));
        }
        if (reachedStage(moment, ArithmeticStage)) {
            explanation.push_back(Passage::formula(
                QStringLiteral("α_{%1} \\leftarrow α_{%1} + η = %2 + %3 = %4")
                    .arg(number, pencilText(before.dual.alpha(point)), pencilText(after.dual.eta),
                         tex::ink(Ink::Update, pencilText(after.dual.alpha(point))))));
        }
        return explanation;
    }

    static Explanation explain(const Moment& moment) {
        const auto& state = moment.shown<Perceptron>();
        Explanation explanation = moment.frame->before && reachedStage(moment, PickStage)
                                      ? explainDualUpdate(moment)
                                      : describeStart(moment);
        if (moment.frame->before && !reachedStage(moment, PickStage)) {
            explanation = {Passage::heading(tr("Update %1").arg(*moment.frame->step))};
        }
        const bool zero = startsFromZero(moment);
        const QString sum = dualSum(state, [&](Index used) { return "\\," + pointSymbol(moment, used); });
        explanation.push_back(Passage::formula(
            QStringLiteral("\\mathbf{w} &= %1\\sum α_i y_i \\mathbf{x}_i \\\\ &= %2%3 "
                           "\\\\ b &= %4\\sum α_i y_i = %5")
                .arg(zero ? "" : "\\mathbf{w}_0 + ",
                     state.dual.terms.empty() ? QString()
                                              : (zero ? sum : "\\mathbf{w}_0 + (" + sum + ')') + " = ",
                     tex::term("w", tex::ink(Ink::Normal, pencilText(state.plane.w))), zero ? "" : "b_0 + ",
                     pencilText(state.plane.b))));
        explanation.push_back(Passage::note(tr(
            "Below: each point's α, which is η times its updates, and the Gram matrix G of dot products.")));
        return explanation;
    }

    QWidget* m_zeroStart;
    GramTable* m_gram;
};

} // namespace

PanelSpec dualPanel() {
    return {.id = std::string(dualPanelId),
            .title = DualPanel::tr("Dual"),
            .make = [](Workspace& workspace) { return new DualPanel(workspace); },
            .tall = true};
}

void addMultipliers(Drawing& drawing, const Moment& moment) {
    if (moment.scene.view.panel != dualPanelId) {
        return;
    }
    constexpr std::size_t mostLabels = 12;
    const DualForm& dual = moment.shown<Perceptron>().dual;
    drawing.badges.resize(moment.problem().size());
    for (const DualForm::Term& term : dual.terms) {
        drawing.badges[term.point] = Badge::OnMargin;
        if (dual.terms.size() <= mostLabels) {
            drawing.add(LabelMark{moment.position(term.point),
                                  QStringLiteral("α_{%1} = %2")
                                      .arg(moment.numberOf(term.point))
                                      .arg(pencilText(dual.alpha(term.point))),
                                  Ink::Update});
        }
    }
    drawing.legend.push_back({PointLook::of(moment.scene.task.positive).with(Badge::OnMargin), "α > 0"});
}

bool startsFromZero(const Moment& moment) {
    const std::vector<double>& weights = moment.parameters().list("weights");
    return weights.empty() ? moment.parameters().choice("init") == "zero"
                           : std::ranges::count(weights, 0) == std::ssize(weights);
}

QAbstractButton* zeroStartButton(Workspace& workspace) {
    const QString title = DualPanel::tr("Start from zero");
    return smallButton("zero-start", title,
                       DualPanel::tr("The textbook's statement assumes that the weights start at zero."),
                       [&workspace, title] {
                           workspace.document().edit(title, [](Scene& scene) {
                               setParameter(scene, perceptronModel().id(), "weights", std::vector<double>{});
                               setParameter(scene, perceptronModel().id(), "init", std::string("zero"));
                           });
                       });
}

} // namespace planelab
