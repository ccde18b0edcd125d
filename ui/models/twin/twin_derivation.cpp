#include "ui/models/twin/twin_derivation.h"

#include "core/models/twin/twin_data.h"
#include "ui/formula/tex.h"
#include "ui/models/margin/margin_text.h"
#include "ui/models/twin/twin_explanation.h"
#include "ui/models/twin/twin_notation.h"

#include <QCoreApplication>

namespace planelab {
namespace {

/// Writes one stage for one plane.
class TwinDerivation {
    Q_DECLARE_TR_FUNCTIONS(TwinDerivation)

public:
    using Stage = void (TwinDerivation::*)();

    static DerivationStage stage(Text title, Stage write) {
        return {title, [write](const Moment& moment) {
                    TwinDerivation derivation(moment);
                    (derivation.*write)();
                    return std::move(derivation.m_text);
                }};
    }

    void data() {
        const Mask& positive = m_moment.problem().positive;
        sentence(tr("The rows of A are the %1 points of %2. The rows of B are the %3 points of %4.")
                     .arg(QString::number(positive.count()), m_moment.className(true),
                          QString::number((!positive).count()), m_moment.className(false)));
        formula(tex::term("own1", tex::ink(Ink::Positive, "A = " + tex::matrix(pointsOf(0)))) + "\\quad " +
                tex::term("own2", tex::ink(Ink::Negative, "B = " + tex::matrix(pointsOf(1)))));
        if (m_twin.curved()) {
            sentence(tr("With a kernel, K(A, C) takes the place of A and K(B, C) that of B, where C holds "
                        "all the points. So w has one entry for each point."));
            formula(kernelFormula(m_fitted.surface.kernel()));
        }
        sentence(tr("A column of ones, e, carries b:"));
        formula(R"(H = [A \;\; \mathbf{e}] \quad G = [B \;\; \mathbf{e}])");
        formula(R"(\mathbf{u} = (\mathbf{w}_1, b_1) \quad \mathbf{v} = (\mathbf{w}_2, b_2))");
        note(tr("The stages that follow derive plane %1. The Focus setting chooses the plane.")
                 .arg(m_plane + 1));
    }

    void primal() {
        sentence(tr("Plane %1 stays close to %2, and keeps %3 at a value of 1 or more to one side.")
                     .arg(QString::number(m_plane + 1), m_moment.className(m_plane == 0),
                          m_moment.className(m_plane != 0)));
        formula(
            R"(\min_{@u, \mathbf{q}} \; @own{\tfrac{1}{2} \|@H@u\|^2} + @slack{c_@k \mathbf{e}^\top \mathbf{q}} @ridge{+ \tfrac{1}{2} \lambda \|@u\|^2})");
        formula(
            subjectTo() +
            R"(@s@G@u + @slack{\mathbf{q}} \ge @unit{\mathbf{e}}, \quad @slack{\mathbf{q}} \ge \mathbf{0})");
        sentence(tr("A point that falls short of the dashed line pays its slack q, at the price c."));
        m_text.push_back(twinUnitNote(m_moment, m_plane));
    }

    void sums() {
        sentence(tr("The same problem, point by point:"));
        formula(R"(@plane{f_@k(\mathbf{x}) = \mathbf{w}_@k^\top \mathbf{x} + b_@k})");
        m_text.push_back(twinObjective(m_moment, m_plane));
        formula(subjectTo() + R"(@sf_@k(\mathbf{x}_j) + @slack{q_j} \ge @unit{1}, \quad @slack{q_j} \ge 0)");
        sentence(tr("Only the other class is constrained, so this problem has %1 constraints with a "
                    "multiplier. An SVM would have %2.")
                     .arg(m_fitted.alpha.size())
                     .arg(m_moment.problem().size()));
    }

    void lagrangian() {
        sentence(tr("Each constraint joins the objective, with a multiplier that is never negative."));
        formula(
            R"(L &= @own{\tfrac{1}{2} \|@H@u\|^2} + @slack{c_@k \mathbf{e}^\top \mathbf{q}} @ridge{+ \tfrac{1}{2} \lambda \|@u\|^2})"
            R"( \\ &\quad - \boldsymbol{@a}^\top (@s@G@u + \mathbf{q} - \mathbf{e}) \\ &\quad - \boldsymbol{@b}^\top \mathbf{q})");
        formula(R"(\boldsymbol{@a} \ge \mathbf{0}, \quad \boldsymbol{@b} \ge \mathbf{0})");
        sentence(tr("The first multiplier of a point is the force with which it pushes the plane away. The "
                    "points that push are the support vectors."));
    }

    void stationarity() {
        const KktResiduals residuals = m_twin.residuals(m_plane);
        sentence(tr("L is flat along w, along b and along q:"));
        check(
            R"(@A^\top (@A\mathbf{w}_@k + \mathbf{e}b_@k) @ridge{+ \lambda \mathbf{w}_@k} @+ @B^\top \boldsymbol{@a} = \mathbf{0})",
            residuals.weights);
        check(
            R"(\mathbf{e}^\top (@A\mathbf{w}_@k + \mathbf{e}b_@k) @ridge{+ \lambda b_@k} @+ \mathbf{e}^\top \boldsymbol{@a} = 0)",
            residuals.bias);
        check(R"(c_@k \mathbf{e} - \boldsymbol{@a} - \boldsymbol{@b} = \mathbf{0})",
              (m_fitted.c - m_fitted.alpha.array() - betas().array()).abs().maxCoeff());
        sentence(tr("The first two are one equation, and the third bounds the multipliers:"));
        formula(gram() + R"(@u @+ @G^\top \boldsymbol{@a} = \mathbf{0} \quad 0 \le @a_j \le c_@k)");
    }

    void kkt() {
        const KktResiduals residuals = m_twin.residuals(m_plane);
        const std::vector<Index> others = pointsHuggedBy(1 - m_plane, m_moment.problem());
        const Vector margins =
            TwinClassifier::target(m_plane) * m_fitted.surface.values(m_moment.problem().x)(others);
        const Vector slacks = m_twin.slacks(m_plane)(others);
        note(tr("The constraints hold:"));
        check(R"(@s@G@u + \mathbf{q} \ge \mathbf{e}, \; \mathbf{q} \ge \mathbf{0})",
              std::max({0.0, (1 - margins.array() - slacks.array()).maxCoeff(), -slacks.minCoeff()}));
        check(R"(\boldsymbol{@a} \ge \mathbf{0}, \; \boldsymbol{@b} \ge \mathbf{0})",
              std::max({0.0, -m_fitted.alpha.minCoeff(), -betas().minCoeff()}));
        note(tr("L is stationary:"));
        check(gram() + R"(@u @+ @G^\top \boldsymbol{@a} = \mathbf{0})",
              std::hypot(residuals.weights, residuals.bias));
        note(tr("A point beyond the dashed line does not push, and one with slack pushes with all of c:"));
        check(R"(@a_j (@s(@G@u)_j + q_j - 1) = 0)", residuals.marginSlackness);
        check(R"(@b_j \, @slack{q_j} = 0)", residuals.slackSlackness);
    }

    void dual() {
        sentence(tr("Putting the plane back into L leaves only the multipliers:"));
        formula(
            R"(\max_{\boldsymbol{@a}} \; \mathbf{e}^\top \boldsymbol{@a} - \tfrac{1}{2} \boldsymbol{@a}^\top Q \boldsymbol{@a})");
        formula(subjectTo() + R"(0 \le @a_j \le c_@k)");
        formula("Q = @G " + inverseGram() + R"( @G^\top)");
        addGramEntries();
        addDualityGap(m_text, m_fitted.primal(), m_fitted.dual);
    }

    void recovery() {
        sentence(tr("The multipliers give the plane back:"));
        formula("@u = @s" + inverseGram() + R"( @G^\top \boldsymbol{@a})");
        QString values = R"(\boldsymbol{@a} = )" + tex::matrix(m_fitted.alpha);
        if (!m_twin.curved()) {
            const Hyperplane plane = tidyPlane(m_moment, m_fitted.surface.plane);
            values +=
                R"(\quad @plane{@u = )" + tex::matrix(Eigen::Vector3d(plane.w[0], plane.w[1], plane.b)) + '}';
        }
        formula(values);
        m_text.push_back(twinEquation(m_moment, m_plane));
    }

    void squaresPrimal() {
        sentence(tr(
            "The other class is now drawn to the dashed line from both sides, and its errors are squared."));
        formula(
            R"(\min_{@u} \; @own{\tfrac{1}{2} \|@H@u\|^2} + @slack{\tfrac{1}{2} c_@k \|\mathbf{e} @+ @G@u\|^2} @ridge{+ \tfrac{1}{2} \lambda \|@u\|^2})");
        m_text.insert(m_text.end(), {twinObjective(m_moment, m_plane), twinUnitNote(m_moment, m_plane)});
    }

    void squaresSolution() {
        const KktResiduals residuals = m_twin.residuals(m_plane);
        sentence(tr("With no constraints left, a gradient of 0 is one linear system:"));
        check(R"(@H^\top @H@u @ridge{+ \lambda @u} @+ c_@k @G^\top (\mathbf{e} @+ @G@u) = \mathbf{0})",
              std::hypot(residuals.weights, residuals.bias));
        formula(R"(@u = @sc_@k (@H^\top @H + c_@k @G^\top @G @ridge{+ \lambda I})^{-1} @G^\top \mathbf{e})");
        addGramEntries();
        m_text.push_back(twinEquation(m_moment, m_plane));
    }

    void decision() {
        const bool raw = m_twin.rule() == DistanceRule::Raw;
        const QString norm =
            m_twin.curved() ? R"(\sqrt{\mathbf{w}_k^\top K(C, C) \mathbf{w}_k})" : R"(\|\mathbf{w}_k\|)";
        sentence(raw ? tr("A point takes the class of the plane with the smaller raw value.")
                     : tr("A point takes the class of the nearer plane."));
        formula(tex::term("boundary", R"(k^* = \arg\min_{k = 1, 2} )" +
                                          (raw ? QString(R"(|f_k(\mathbf{x})|)")
                                               : R"(\frac{|f_k(\mathbf{x})|}{)" + norm + '}')));
        if (!m_twin.curved()) {
            sentence(raw ? tr("Without the division the boundary leans towards the plane with the longer w.")
                         : tr("Two lines are equally near on both of their angle bisectors, so both are "
                              "boundary."));
        }
        if (const std::optional<Point2>& probe = m_moment.scene.view.probe) {
            addTwinProbe(m_text, m_moment, *probe);
        } else {
            note(tr("Press P and drag the probe to measure any place."));
        }
    }

private:
    explicit TwinDerivation(const Moment& moment)
        : m_moment(moment), m_twin(moment.shown<TwinClassifier>()), m_plane(focusedPlane(moment).value_or(0)),
          m_fitted(m_twin.plane(m_plane)), m_write(m_twin, m_plane) {}

    void sentence(const QString& text) { m_text.push_back(Passage::sentence(text)); }
    void note(const QString& text) { m_text.push_back(Passage::note(text)); }
    void formula(const QString& source) { m_text.push_back(Passage::formula(m_write(source))); }
    void check(const QString& source, double residual) {
        m_text.push_back(condition(m_write(source), residual));
    }

    static QString subjectTo() { return tex::text(tr("s.t.")) + R"(\;\;\; )"; }
    QString gram() const { return m_fitted.ridge > 0 ? R"((@H^\top @H + \lambda I))" : R"(@H^\top @H)"; }
    static QString inverseGram() { return R"((@H^\top @H @ridge{+ \lambda I})^{-1})"; }
    Vector betas() const { return m_fitted.c - m_fitted.alpha.array(); }
    Matrix pointsOf(int plane) const {
        return m_moment.problem().x(pointsHuggedBy(plane, m_moment.problem()), Eigen::all);
    }

    void addGramEntries() {
        if (!m_twin.curved()) {
            const Matrix own = pointsOf(m_plane);
            Matrix extended(own.rows(), 3);
            extended << own, Vector::Ones(own.rows());
            formula(R"(@H^\top @H = )" + tex::matrix(extended.transpose() * extended));
        }
        if (m_fitted.singular) {
            note(tr("This class is too small or too straight for that matrix to have an inverse. The plane "
                    "is the limit as a ridge λ shrinks to 0."));
        }
    }

    const Moment& m_moment;
    const TwinClassifier& m_twin;
    int m_plane;
    const TwinPlane& m_fitted;
    TwinNotation m_write;
    Explanation m_text;
};

} // namespace

std::span<const DerivationStage> twinDerivation(TwinLoss loss) {
    using D = TwinDerivation;
    static const DerivationStage data = D::stage(translatable("TwinDerivation", "The data"), &D::data);
    static const DerivationStage decision =
        D::stage(translatable("TwinDerivation", "The decision rule"), &D::decision);
    static const std::vector hinge{data,
                                   D::stage(translatable("TwinDerivation", "The primal problem"), &D::primal),
                                   D::stage(translatable("TwinDerivation", "The primal as sums"), &D::sums),
                                   D::stage(translatable("TwinDerivation", "The Lagrangian"), &D::lagrangian),
                                   D::stage(translatable("TwinDerivation", "Stationarity"), &D::stationarity),
                                   D::stage(translatable("TwinDerivation", "The KKT conditions"), &D::kkt),
                                   D::stage(translatable("TwinDerivation", "The dual problem"), &D::dual),
                                   D::stage(translatable("TwinDerivation", "The plane"), &D::recovery),
                                   decision};
    static const std::vector squares{
        data, D::stage(translatable("TwinDerivation", "The primal problem"), &D::squaresPrimal),
        D::stage(translatable("TwinDerivation", "The plane"), &D::squaresSolution), decision};
    return loss == TwinLoss::Hinge ? hinge : squares;
}

} // namespace planelab
