#include "tests/support/peers.h"

#include <libsvm/svm.h>
#include <linear.h>

#include <memory>

namespace planelab::testing {
namespace {

/// Both libraries take rows of (index, value) nodes that end at index −1.
template <typename Node>
struct SparseRows {
    std::vector<Node> nodes;
    std::vector<Node*> rows;
    std::vector<double> labels;

    SparseRows(const Problem& data, bool withBias) {
        const int width = static_cast<int>(data.dimension());
        nodes.reserve(data.size() * (width + 2));
        for (Index i = 0; i < data.size(); ++i) {
            rows.push_back(nodes.data() + nodes.size());
            labels.push_back(data.positive[i] ? 1 : -1);
            for (int j = 0; j < width; ++j) {
                nodes.push_back({j + 1, data.x(i, j)});
            }
            if (withBias) {
                nodes.push_back({width + 1, 1});
            }
            nodes.push_back({-1, 0});
        }
    }

    int count() const { return static_cast<int>(rows.size()); }
};

void printNothing(const char* /*text*/) {}

int libsvmKernelType(KernelKind kind) {
    if (kind == KernelKind::Linear) {
        return LINEAR;
    }
    return kind == KernelKind::Rbf ? RBF : POLY;
}

} // namespace

std::function<Hyperplane()> liblinearTraining(const Problem& problem, LiblinearSolver solver, double c) {
    set_print_string_function(printNothing);
    const bool hinge = solver == LiblinearSolver::HingeDual;
    const parameter settings{
        .solver_type = hinge ? L2R_L1LOSS_SVC_DUAL : L2R_LR, .eps = hinge ? 0.1 : 0.01, .C = c};
    const int width = static_cast<int>(problem.dimension());
    return [data = std::make_shared<SparseRows<feature_node>>(problem, true), settings, width] {
        const ::problem input{data->count(), width + 1, data->labels.data(), data->rows.data(), 1};
        model* trained = train(&input, &settings);
        const Vector z = Vector::Map(trained->w, width + 1) * trained->label[0];
        free_and_destroy_model(&trained);
        return Hyperplane{z.head(width), z[width]};
    };
}

std::function<Hyperplane()> libsvmTraining(const Problem& problem, const Kernel& kernel, double c,
                                           double tolerance) {
    svm_set_print_string_function(printNothing);
    const svm_parameter settings{.svm_type = C_SVC,
                                 .kernel_type = libsvmKernelType(kernel.kind),
                                 .degree = kernel.degree,
                                 .gamma = kernel.gamma,
                                 .coef0 = 1,
                                 .cache_size = 100,
                                 .eps = tolerance,
                                 .C = c,
                                 .shrinking = 1};
    return [data = std::make_shared<SparseRows<svm_node>>(problem, false), settings] {
        const svm_problem input{data->count(), data->labels.data(), data->rows.data()};
        svm_model* trained = svm_train(&input, &settings);
        const double sign = trained->label[0];
        Hyperplane plane{Vector::Zero(data->count()), -sign * trained->rho[0]};
        for (int i = 0; i < trained->l; ++i) {
            plane.w[trained->sv_indices[i] - 1] = sign * trained->sv_coef[0][i];
        }
        svm_free_and_destroy_model(&trained);
        return plane;
    };
}

} // namespace planelab::testing
