#pragma once

#include "core/data/problem.h"
#include "core/solvers/kernel_factor.h"
#include "core/solvers/surface.h"

namespace planelab {

/// What a model's penalty measures. Without a kernel the two are the same.
enum class Penalty {
    Function,     ///< wᵀK(C, C)w, as in the SVM.
    Coefficients, ///< ‖w‖², as in the twin's ridge.
};

struct FeatureRecipe {
    std::shared_ptr<const Problem> problem;
    Kernel kernel;
    Penalty penalty = Penalty::Function;
    double tolerance = 0; ///< Of a kernel's factor.

    bool operator==(const FeatureRecipe&) const = default;
};

/// Features Φ of the training points, in which every kernel is linear: f = Φs + b, and the penalty
/// is ‖s‖². There are never many more of them than points.
class FeatureSpace : public std::enable_shared_from_this<FeatureSpace> {
public:
    static Result<std::shared_ptr<const FeatureSpace>> make(FeatureRecipe recipe,
                                                            const std::stop_token& stop);

    const FeatureRecipe& recipe() const { return m_recipe; }
    const Problem& problem() const { return *m_recipe.problem; }
    const Kernel& kernel() const { return m_recipe.kernel; }
    const Matrix& features() const { return m_features.size() > 0 ? m_features : problem().x; }

    /// With a kernel and Penalty::Function, w is left for the caller, who knows it as αy.
    Surface surface(Vector coefficients, double b) const;

    /// The s that comes nearest to a surface of any space; empty if the two have nothing in common.
    std::optional<Vector> coefficientsNear(const Surface& other) const;

    /// With a kernel, f − b is a weighted sum of its values at these few of the points.
    const Matrix& centres() const { return m_centres; }
    Vector centreWeights(const Vector& coefficients) const;

private:
    void spanPoints();
    Result<void> factor(const std::stop_token& stop);

    /// Lᵀw.
    Vector factorCoordinates(const Vector& coefficients) const;

    FeatureRecipe m_recipe;
    Matrix m_features; ///< Empty where the points serve as they are.
    Matrix m_basis;    ///< Columns that span w: orthonormal ones without a kernel, and L with one.
    Matrix m_triangle; ///< The R of L = QR, so that w = Qs and Φ = LRᵀ.
    Matrix m_centres;
    Matrix m_centreRows; ///< Of L.
};

} // namespace planelab
