#include "ui/models/twin/twin_explanation.h"

#include "ui/formula/tex.h"
#include "ui/models/margin/margin_text.h"
#include "ui/models/twin/twin_notation.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct TwinText {
    Q_DECLARE_TR_FUNCTIONS(TwinText)
};

void addJointUpdate(Explanation& text, const Moment& moment, const TwinClassifier& twin) {
    constexpr std::size_t mostShown = 4;
    const TwinStep& step = twin.step();
    const auto line = [&](const MultiplierChange& change) {
        return TwinNotation(twin, step.plane)(R"(@a_{%1} &= %2 \rightarrow %3)")
            .arg(QString::number(moment.numberOf(change.point)), tex::number(change.before),
                 tex::number(change.after));
    };
    QString lines = line(step.alpha);
    for (std::size_t i = 0; i < std::min(mostShown, step.partners.size()); ++i) {
        lines += R"( \\ )" + line(step.partners[i]);
    }
    text.push_back(Passage::formula(lines));
    text.push_back(Passage::note(TwinText::tr(
        "This class is too thin to fix its plane, so the multipliers on the dashed line move together.")));
}

void addTwinUpdate(Explanation& text, const Moment& moment, const TwinClassifier& twin) {
    const TwinStep& step = twin.step();
    const TwinNotation write(twin, step.plane);
    const QString number = QString::number(moment.numberOf(step.alpha.point));
    const QString alpha = tex::term("point", tex::ink(Ink::Update, write("@a_{%1}").arg(number)));
    const QString value = tex::factor(withoutRounding(TwinClassifier::target(step.plane) * step.margin));
    text.push_back(Passage::heading(TwinText::tr("Step %1: %2 pushes plane %3")
                                        .arg(shownStep(moment))
                                        .arg(pointTitle(moment, step.alpha.point))
                                        .arg(step.plane + 1)));
    if (!step.partners.empty()) {
        addJointUpdate(text, moment, twin);
        return;
    }
    text.push_back(Passage::formula(
        write(
            R"(%1 &\leftarrow %1 + (1 @+ f_@k(\mathbf{x}_{%2})) / Q_{%2,%2} \\ &= %3 + (1 @+ %4) / %5 \\ &= %6)")
            .arg(alpha, number, tex::number(step.alpha.before), value, tex::number(step.curvature),
                 tex::number(step.unclipped()))));
    if (step.unclipped() < 0 || step.unclipped() > twin.plane(step.plane).c) {
        text.push_back(Passage::formula(
            tex::text(TwinText::tr("clipped to")) +
            write(R"(\;[0, c_@k]: \quad %1 = %2)").arg(alpha, tex::number(step.alpha.after))));
    }
}

} // namespace

Passage twinEquation(const Moment& moment, int plane) {
    const auto& twin = moment.shown<TwinClassifier>();
    const QString right =
        twin.curved() ? R"(K(\mathbf{x}, C)\,\mathbf{w}_@k )" +
                            QString(twin.plane(plane).surface.plane.b < 0 ? "- " : "+ ") +
                            tex::number(std::abs(withoutRounding(twin.plane(plane).surface.plane.b)), 3)
                      : liveEquation(moment, twin.plane(plane).surface.plane);
    return Passage::formula(TwinNotation(twin, plane)("@plane{f_@k = " + right + '}'));
}

Passage twinObjective(const Moment& moment, int plane) {
    const auto& twin = moment.shown<TwinClassifier>();
    const TwinPlane& fitted = twin.plane(plane);
    const QString slacks = twin.loss() == TwinLoss::Hinge ? R"(c_@k \sum_{j \in @B} q_j)"
                                                          : R"(\tfrac{1}{2} c_@k \sum_{j \in @B} q_j^2)";
    const auto value = [](double number) { return tex::slot(withoutRounding(number), 5); };
    const QString source =
        R"(&@own{\tfrac{1}{2} \sum_{i \in @A} f_@k(\mathbf{x}_i)^2} + @slack{%1} @ridge{+ \tfrac{1}{2} \lambda \|@u\|^2})"
        R"( \\ &= @own{%2} + @slack{%3} @ridge{+ %4} = %5)";
    return Passage::formula(
        TwinNotation(twin, plane)(source.arg(slacks, value(fitted.hugTerm), value(fitted.slackTerm),
                                             value(fitted.ridgeTerm), value(fitted.primal()))));
}

Passage twinUnitNote(const Moment& moment, int plane) {
    const Surface& surface = moment.shown<TwinClassifier>().plane(plane).surface;
    const QString function = 'f' + subscriptText(plane + 1);
    if (surface.vanished() || surface.kernel().curved()) {
        return Passage::note(
            TwinText::tr("The 1, the residuals and the slacks are values of %1, not distances.")
                .arg(function));
    }
    return Passage::note(TwinText::tr("The 1, the residuals and the slacks are values of %1, not distances. "
                                      "Here a value of 1 is a distance of %2.")
                             .arg(function, numberText(1 / surface.norm, 3)));
}

void addTwinProbe(Explanation& text, const Moment& moment, const Point2& probe) {
    const auto& twin = moment.shown<TwinClassifier>();
    const bool raw = twin.decidingRule() == DistanceRule::Raw;
    text.push_back(Passage::heading(TwinText::tr("The probe at %1").arg(vectorText(probe, 9))));
    for (const int plane : {0, 1}) {
        const Surface& surface = twin.plane(plane).surface;
        const QString value =
            tex::number(std::abs(withoutRounding(surface.values(Matrix(probe.transpose()))[0])), 3);
        const QString distance =
            tex::number(withoutRounding(twin.distances(plane, probe.transpose(), twin.decidingRule())[0]), 3);
        const QString norm =
            twin.curved() ? R"(\sqrt{\mathbf{w}_@k^\top K \mathbf{w}_@k})" : R"(\|\mathbf{w}_@k\|)";
        const QString source = raw ? "|f_@k| = " + value
                                   : QString(R"(d_@k = \frac{|f_@k|}{%1} = \frac{%2}{%3} = %4)")
                                         .arg(norm, value, tex::number(surface.norm, 3), distance);
        text.push_back(Passage::formula(
            tex::term(TwinNotation::term("distance", plane),
                      tex::ink(TwinNotation::ink(plane), TwinNotation(twin, plane)(source)))));
    }
    const double score = twin.scores(probe.transpose())[0];
    const QString name = moment.className(score >= 0);
    if (score == 0) {
        text.push_back(Passage::sentence(TwinText::tr("A tie goes to the positive class: %1.").arg(name)));
    } else {
        const QString verdict = raw ? TwinText::tr("Plane %1 has the smaller raw value: %2.")
                                    : TwinText::tr("Plane %1 is nearer: %2.");
        text.push_back(Passage::sentence(verdict.arg(score > 0 ? 1 : 2).arg(name)));
    }
}

Explanation explainTwin(const Moment& moment) {
    const auto& twin = moment.shown<TwinClassifier>();
    const std::optional<int> focus = focusedPlane(moment);
    const bool updating = twin.step().stage == DualStage::Update;
    Explanation text;
    if (const std::optional<Point2>& probe = moment.scene.view.probe) {
        addTwinProbe(text, moment, *probe);
    }
    if (updating) {
        addTwinUpdate(text, moment, twin);
    } else {
        addStageText(text, moment, twin.step().stage);
    }
    if (focus) {
        text.insert(text.end(), {twinEquation(moment, *focus), twinObjective(moment, *focus),
                                 twinUnitNote(moment, *focus)});
        return text;
    }
    for (const int plane : {0, 1}) {
        const TwinPlane& fitted = twin.plane(plane);
        if (!updating) {
            text.push_back(Passage::note(
                TwinText::tr("Plane %1 hugs %2:").arg(plane + 1).arg(moment.className(plane == 0))));
        }
        text.push_back(twinEquation(moment, plane));
        if (!updating) {
            text.push_back(Passage::formula(
                tex::text(TwinText::tr("cost")) +
                TwinNotation(twin, plane)(QString("= @own{%1} + @slack{%2} @ridge{+ %3}")
                                              .arg(tex::slot(withoutRounding(fitted.hugTerm), 5),
                                                   tex::slot(withoutRounding(fitted.slackTerm), 5),
                                                   tex::slot(fitted.ridgeTerm, 5)))));
        }
    }
    if (twin.curved()) {
        text.push_back(Passage::formula(kernelFormula(twin.plane(0).surface.kernel())));
    }
    text.push_back(
        Passage::note(updating ? TwinText::tr("Q is the matrix of the dual problem.")
                               : TwinText::tr("Each cost is the residuals of the plane’s own class plus the "
                                              "slacks of the other.")));
    return text;
}

} // namespace planelab
