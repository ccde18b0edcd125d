#pragma once

#include "core/models/twin/twin_classifier.h"
#include "core/solvers/column_frame.h"
#include "core/solvers/feature_space.h"

namespace planelab {

/// The points of a plane's own class, ascending.
std::vector<Index> pointsHuggedBy(int plane, const Problem& problem);

/// H and G in inner coordinates, where each feature is centred and scaled to [−1, 1].
/// A plane is a vector u of inner weights, with the bias last.
class TwinData {
public:
    static Result<std::shared_ptr<const TwinData>>
    make(std::shared_ptr<const FeatureSpace> space, double ridge, TwinLoss loss, const std::stop_token& stop);

    const FeatureSpace& space() const { return *m_space; }
    double ridge() const { return m_ridge; }

    /// H for plane 0 and G for plane 1, and that matrix's transpose times itself.
    const Matrix& hugged(int plane) const { return m_classes[plane]; }
    const Matrix& gram(int plane) const { return m_grams[plane]; }

    /// The T for which the ridge term is ½‖Tu‖², and TᵀT.
    Matrix ridgeRows() const;
    Matrix ridgeGram() const;

    /// What turns u into a plane over centred features that share one scale.
    Vector uniformWeights() const;

    /// How far the rounding of the data can have moved an inner coordinate.
    double resolution() const;

    /// The plane u with the terms of its objective. Its multipliers and its dual are left to the caller.
    TwinPlane describe(int plane, double c, Vector u) const;

    /// As describe(), for an optimum: where w = 0 does as well, w becomes exact zeros.
    TwinPlane describeOptimum(int plane, double c, const Vector& u) const;

    std::optional<Vector> innerPlaneNear(const Surface& surface) const;

private:
    Matrix innerRows(int plane, const std::stop_token& stop) const;
    Vanishing whyVanished(double b) const;

    std::shared_ptr<const FeatureSpace> m_space;
    double m_ridge = 0;
    TwinLoss m_loss = TwinLoss::Hinge;
    ColumnFrame m_frame;
    Vector m_scale; ///< The frame's reach, or 1 for a constant feature.
    std::array<Matrix, 2> m_classes;
    std::array<Matrix, 2> m_grams;
};

} // namespace planelab
