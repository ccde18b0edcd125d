#pragma once

#include "core/models/svm/svm_classifier.h"
#include "core/solvers/feature_space.h"

namespace planelab {

/// An SVM in inner coordinates, where the features are centred and divided by one power of two.
/// That multiplies C, α and the objective by unit(), exactly.
class SvmData {
public:
    static Result<SvmData> make(std::shared_ptr<const FeatureSpace> space, const std::stop_token& stop);

    const FeatureSpace& space() const { return *m_space; }
    double unit() const { return m_scale * m_scale; }

    /// yᵢ(xᵢ, 1).
    const Matrix& rows() const { return m_rows; }
    auto labels() const { return m_rows.rightCols<1>().array(); }

    /// For each point, the b that would put it on the margin.
    Vector marginBiases(const Vector& z) const;

    /// The least and the greatest b that the KKT conditions allow with these multipliers, and the point that
    /// sets the least. Short of the optimum, the least is above the greatest.
    struct BiasBounds {
        double least = 0;
        double greatest = 0;
        Index leastPoint = 0;

        double middle() const { return (least + greatest) / 2; }
    };
    BiasBounds biasBounds(const Vector& marginBiases, const Vector& alpha, double c) const;

    /// From inner values to the data's own units.
    SvmSolution describe(const Vector& z, const Vector& alpha, double c, double dual) const;

    std::optional<Vector> innerPlaneNear(const Surface& surface) const;

private:
    std::shared_ptr<const FeatureSpace> m_space;
    Vector m_centre;
    double m_scale = 1;
    Matrix m_rows;
};

} // namespace planelab
