#include "ui/models/svm/svm_explanation.h"

#include "core/models/svm/svm_classifier.h"
#include "ui/formula/tex.h"
#include "ui/models/margin/margin_text.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <cmath>

namespace planelab {
namespace {

struct SvmText {
    Q_DECLARE_TR_FUNCTIONS(SvmText)
};

const SvmSolution& solutionOf(const Moment& moment) {
    return moment.shown<SvmClassifier>().solution();
}

bool isSoft(const Moment& moment) {
    return std::isfinite(solutionOf(moment).c);
}

QString widthPart(const QString& source) {
    return tex::term("width", tex::ink(Ink::Normal, source));
}

QString slackPart(const QString& source) {
    return tex::term("slack", tex::ink(Ink::Mistake, source));
}

QString svmObjective(const Moment& moment) {
    return widthPart(R"(\tfrac{1}{2} \|\mathbf{w}\|^2)") +
           (isSoft(moment) ? " + " + slackPart(R"(C \sum_i q_i)") : QString());
}

Passage svmEquation(const Moment& moment) {
    const Surface& surface = solutionOf(moment).surface;
    const QString right = surface.kernel().curved()
                              ? R"(\sum_i \alpha_i y_i K(\mathbf{x}_i, \mathbf{x}) + )" +
                                    tex::factor(withoutRounding(surface.plane.b))
                              : liveEquation(moment, surface.plane);
    return Passage::formula(tex::term("boundary", "f = " + right));
}

void addSmoUpdate(Explanation& text, const Moment& moment) {
    const SmoStep& step = moment.shown<SvmClassifier>().step();
    const auto& [first, second] = step.alphas;
    const QString i = QString::number(moment.numberOf(first.point));
    const QString j = QString::number(moment.numberOf(second.point));
    const auto alpha = [](const QString& index) {
        return tex::term("point", tex::ink(Ink::Update, "\\alpha_{" + index + '}'));
    };
    const bool positive = moment.problem().positive[second.point];
    text.push_back(
        Passage::heading(SvmText::tr("Step %1: the pair %2 and %3")
                             .arg(shownStep(moment))
                             .arg(pointTitle(moment, first.point), pointTitle(moment, second.point))));
    text.push_back(Passage::formula(
        QString(
            R"(%1 &\leftarrow %1 + y_{%2} (E_{%3} - E_{%2}) / \kappa \\ &= %4 %5 (%6 - %7) / %8 \\ &= %9)")
            .arg(alpha(j), j, i, tex::number(second.before), positive ? "+" : "-",
                 tex::number(withoutRounding(step.errors[0])), tex::factor(withoutRounding(step.errors[1])),
                 tex::number(step.curvature), tex::number(step.unclipped))));
    if (step.unclipped < step.low || step.unclipped > step.high) {
        text.push_back(Passage::formula(
            tex::text(SvmText::tr("clipped to")) +
            QString(R"(\;[%1, %2]: \quad %3 = %4)")
                .arg(tex::number(step.low), tex::number(step.high), alpha(j), tex::number(second.after))));
    }
    text.push_back(Passage::formula(
        QString(R"(%1: %2 \to %3)").arg(alpha(i), tex::number(first.before), tex::number(first.after))));
    text.push_back(Passage::note(SvmText::tr("The second follows the first, so that Σαy stays 0. E is f(x) − "
                                             "y, and κ is the pair’s squared distance.")));
}

void addSvmProbe(Explanation& text, const Moment& moment, const Point2& probe) {
    const auto& svm = moment.shown<SvmClassifier>();
    const double value = svm.scores(probe.transpose())[0];
    const double norm = svm.solution().surface.norm;
    text.push_back(Passage::heading(SvmText::tr("The probe at %1").arg(vectorText(probe, 9))));
    const QString distance =
        norm > 0 ? tex::term("distance", R"(\quad d = |f| / \|\mathbf{w}\| = )" +
                                             tex::number(withoutRounding(std::abs(value) / norm), 3))
                 : QString();
    text.push_back(Passage::formula("f = " + tex::slot(withoutRounding(value)) + distance));
    text.push_back(
        Passage::sentence(SvmText::tr("The sign of f decides: %1.").arg(moment.className(value >= 0))));
}

Explanation svmPrimalStage(const Moment& moment) {
    const QString constraint =
        isSoft(moment) ? QString(R"(y_i f(\mathbf{x}_i) + %1 \ge 1, \quad %1 \ge 0)").arg(slackPart("q_i"))
                       : R"(y_i f(\mathbf{x}_i) \ge 1)";
    return {
        Passage::sentence(SvmText::tr("One plane lies between the classes, whose labels y are +1 and −1. The "
                                      "band around it is 2 / ‖w‖ wide, so a short w is a wide band.")),
        Passage::formula(tex::term("boundary", R"(f(\mathbf{x}) = \mathbf{w}^\top \mathbf{x} + b)")),
        Passage::formula(R"(\min_{\mathbf{w}, b} \; )" + svmObjective(moment)),
        Passage::formula(tex::text(SvmText::tr("s.t.")) + R"(\;\;\; )" + constraint),
        Passage::sentence(
            isSoft(moment)
                ? SvmText::tr(
                      "A point inside the band, or on the wrong side, pays its slack q at the price C.")
                : SvmText::tr("With a hard margin no point may enter the band."))};
}

Explanation svmDualStage(const Moment& moment) {
    const SvmSolution& solution = solutionOf(moment);
    const bool curved = solution.surface.kernel().curved();
    Explanation text{
        Passage::sentence(SvmText::tr("Every point has a multiplier, so there are %1 variables.")
                              .arg(solution.alpha.size())),
        Passage::formula(
            R"(\max_{\boldsymbol{\alpha}} \; \sum_i \alpha_i - \tfrac{1}{2} \sum_{i, j} \alpha_i \alpha_j y_i y_j K_{ij})"),
        Passage::formula(tex::text(SvmText::tr("s.t.")) +
                         R"(\;\;\; \sum_i \alpha_i y_i = 0, \quad 0 \le \alpha_i)" +
                         (isSoft(moment) ? R"( \le C)" : "")),
        Passage::formula(curved ? kernelFormula(solution.surface.kernel())
                                : R"(K_{ij} = \mathbf{x}_i^\top \mathbf{x}_j)")};
    addDualityGap(text, solution.primal(), solution.dual);
    return text;
}

Explanation svmKktStage(const Moment& moment) {
    const KktResiduals residuals = moment.shown<SvmClassifier>().residuals();
    Explanation text{Passage::note(SvmText::tr("The points with α above 0, the support vectors, make up w:")),
                     condition(R"(\mathbf{w} = \sum_i \alpha_i y_i \mathbf{x}_i)", residuals.weights),
                     condition(R"(\sum_i \alpha_i y_i = 0)", residuals.bias),
                     Passage::note(SvmText::tr("A point outside the band has α = 0:")),
                     condition(R"(\alpha_i (y_i f(\mathbf{x}_i) + q_i - 1) = 0)", residuals.marginSlackness)};
    if (isSoft(moment)) {
        text.insert(text.end(), {Passage::note(SvmText::tr("A point with slack has α = C:")),
                                 condition(R"((C - \alpha_i) \, )" + slackPart("q_i") + " = 0",
                                           residuals.slackSlackness)});
    }
    return text;
}

} // namespace

bool hardMarginFailed(const Moment& moment) {
    return moment.run().fit->stop == StopReason::NotSeparable;
}

Explanation explainSvm(const Moment& moment) {
    const auto& svm = moment.shown<SvmClassifier>();
    const SvmSolution& solution = svm.solution();
    Explanation text;
    if (const std::optional<Point2>& probe = moment.scene.view.probe) {
        addSvmProbe(text, moment, *probe);
    }
    if (svm.step().stage == DualStage::Update) {
        addSmoUpdate(text, moment);
        text.push_back(svmEquation(moment));
        return text;
    }
    if (hardMarginFailed(moment)) {
        text.push_back(Passage::heading(SvmText::tr("No hard margin exists")));
    } else {
        addStageText(text, moment, svm.step().stage);
    }
    text.push_back(svmEquation(moment));
    const QString terms = isSoft(moment)
                              ? widthPart(tex::slot(withoutRounding(solution.marginTerm), 5)) + " + " +
                                    slackPart(tex::slot(withoutRounding(solution.slackTerm), 5)) + " = "
                              : QString();
    text.push_back(Passage::formula('&' + svmObjective(moment) + (isSoft(moment) ? R"( \\ &= )" : " = ") +
                                    terms + tex::slot(solution.primal(), 5)));
    if (solution.surface.kernel().curved()) {
        text.push_back(Passage::formula(kernelFormula(solution.surface.kernel())));
    } else if (!solution.surface.vanished()) {
        text.push_back(
            Passage::formula(widthPart(tex::text(SvmText::tr("band")) + R"( = 2 / \|\mathbf{w}\| = )" +
                                       tex::slot(2 / solution.surface.norm, 5))));
    }
    // Only at the optimum does a multiplier say where its point lies.
    if (!moment.frame->last || hardMarginFailed(moment)) {
        return text;
    }
    const Index atBound = (solution.alpha.array() == solution.c).count();
    const Index idle = (solution.alpha.array() == 0).count();
    text.push_back(Passage::note(SvmText::tr("%1 outside the band, with α = 0").arg(idle)));
    text.push_back(Passage::note((isSoft(moment) ? SvmText::tr("%1 on its edge, with 0 < α < C")
                                                 : SvmText::tr("%1 on its edge, with α > 0"))
                                     .arg(solution.alpha.size() - idle - atBound)));
    if (isSoft(moment)) {
        text.push_back(Passage::note(SvmText::tr("%1 in it or beyond, with α = C").arg(atBound)));
    }
    return text;
}

std::span<const DerivationStage> svmDerivation() {
    static const std::vector<DerivationStage> stages{
        {translatable("SvmText", "The primal problem"), svmPrimalStage},
        {translatable("SvmText", "The dual problem"), svmDualStage},
        {translatable("SvmText", "The KKT conditions"), svmKktStage}};
    return stages;
}

} // namespace planelab
