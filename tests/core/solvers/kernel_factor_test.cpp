#include "core/solvers/kernel_factor.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

namespace planelab {

class KernelFactorTest : public QObject {
    Q_OBJECT

private slots:
    /// On both sides of the size at which the columns come in panels.
    void theFactorReproducesTheKernel() {
        for (const Index size : {300, 2600}) {
            for (const double gridStep : {0.0, 0.5}) {
                const Matrix x = testing::shapedProblem({.gridStep = gridStep}, size)->x;
                const KernelFactor factor = *factorKernel(x, {KernelKind::Rbf, 0.7}, 1e-8, {});
                QVERIFY(factor.lower.cols() < 300);
                QVERIFY(factor.lower(factor.pivots, Eigen::all).isLowerTriangular(0));
                for (Index point = 0; point < size; point += 37) {
                    const Vector exact =
                        (-0.7 * (x.rowwise() - x.row(point)).rowwise().squaredNorm()).array().exp();
                    QVERIFY(
                        (factor.lower * factor.lower.row(point).transpose() - exact).cwiseAbs().maxCoeff() <
                        1.01e-8);
                }
            }
        }
    }
};

PLANELAB_SUITE(KernelFactorTest)

} // namespace planelab

#include "kernel_factor_test.moc"
