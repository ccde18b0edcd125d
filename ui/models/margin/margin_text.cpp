#include "ui/models/margin/margin_text.h"

#include "core/solvers/hinge.h"
#include "ui/formula/tex.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

struct MarginText {
    Q_DECLARE_TR_FUNCTIONS(MarginText)
};

} // namespace

double withoutRounding(double value) {
    return std::abs(value) < 1e-10 ? 0 : value;
}

Vector withoutRounding(const Vector& values) {
    return values.unaryExpr([](double value) { return withoutRounding(value); });
}

Hyperplane tidyPlane(const Moment& moment, const Hyperplane& plane) {
    const Vector changes = plane.w.cwiseProduct(moment.visible.extent()).cwiseAbs();
    return {(changes.array() < 1e-11 * changes.maxCoeff()).select(0, plane.w), withoutRounding(plane.b)};
}

QString liveEquation(const Moment& moment, const Hyperplane& plane) {
    const auto [w, b] = tidyPlane(moment, plane);
    const int digits = 3 + std::clamp(static_cast<int>(std::log10(std::max(std::abs(b), 1.0))), 0, 12);
    const auto inSlot = [digits](double value) {
        return QStringLiteral("\\slot{%1}{%2}").arg(digits + 1).arg(tex::number(value, digits));
    };
    const auto added = [&](double value) { return (value < 0 ? " - " : " + ") + inSlot(std::abs(value)); };
    return inSlot(w[0]) + "x_1" + added(w[1]) + "x_2" + added(b);
}

QString kernelFormula(const Kernel& kernel) {
    const QString gamma = tex::number(kernel.gamma, 3);
    return R"(K(\mathbf{x}, \mathbf{z}) = )" +
           (kernel.kind == KernelKind::Rbf
                ? QString(R"(\exp(-%1\,\|\mathbf{x} - \mathbf{z}\|^2))").arg(gamma)
                : QString(R"((%1\,\mathbf{x}^\top\mathbf{z} + 1)^{%2})").arg(gamma).arg(kernel.degree));
}

Passage condition(const QString& formula, double residual) {
    const Ink ink = residual <= 1e-6 ? Ink::Normal : Ink::Mistake;
    const QString verdict = tex::text(MarginText::tr("residual")) + "\\;" + tex::number(residual, 2);
    return Passage::formula('&' + formula + R"( \\ &\qquad )" + tex::ink(ink, "{" + verdict + "}"));
}

void addDualityGap(Explanation& text, double primal, double dual) {
    const auto line = [](const QString& name, Ink ink, double value) {
        return tex::ink(ink, tex::text(name)) + " &= " + tex::number(withoutRounding(value), 6);
    };
    text.push_back(Passage::formula(line(MarginText::tr("primal"), Ink::Update, primal) + " \\\\ " +
                                    line(MarginText::tr("dual"), Ink::Normal, dual)));
    text.push_back(Passage::note(
        provesOptimum(primal, dual)
            ? MarginText::tr("The two have met, which proves the optimum.")
            : MarginText::tr("The optimum lies between the two. The steps raise the dual until they meet.")));
}

void addStageText(Explanation& text, const Moment& moment, DualStage stage) {
    if (stage == DualStage::Start) {
        text.push_back(Passage::heading(MarginText::tr("The start")));
        text.push_back(Passage::sentence(MarginText::tr("Every multiplier is 0, so w = 0.")));
    } else if (moment.run().fit->stop == StopReason::StepLimit) {
        text.push_back(Passage::heading(MarginText::tr("The best solution found")));
        text.push_back(
            Passage::sentence(MarginText::tr("The solver could not prove that this is the optimum.")));
    } else {
        text.push_back(Passage::heading(stage == DualStage::Jump
                                            ? MarginText::tr("A jump to the exact solution")
                                            : MarginText::tr("The exact solution")));
    }
}

QString multiplierText(const Moment& moment, const QString& letter, const MultiplierChange& change) {
    return letter + subscriptText(moment.numberOf(change.point)) + " = " + numberText(change.after, 3);
}

QString stageName(DualStage stage) {
    if (stage == DualStage::Start) {
        return MarginText::tr("all 0");
    }
    return stage == DualStage::Jump ? MarginText::tr("jump to exact") : MarginText::tr("exact");
}

} // namespace planelab
