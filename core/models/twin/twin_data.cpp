#include "core/models/twin/twin_data.h"

#include "core/solvers/hinge.h"
#include "core/solvers/side_by_side.h"
#include "core/solvers/tall_matrix.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace planelab {

std::vector<Index> pointsHuggedBy(int plane, const Problem& problem) {
    const Index positives = problem.positive.count();
    // Writing every point and advancing only on a match needs no branch, and one spare place.
    std::vector<Index> points((plane == 0 ? positives : problem.size() - positives) + 1);
    std::size_t found = 0;
    for (Index point = 0; point < problem.size(); ++point) {
        points[found] = point;
        found += static_cast<std::size_t>(problem.positive[point] == (plane == 0));
    }
    points.pop_back();
    return points;
}

Result<std::shared_ptr<const TwinData>> TwinData::make(std::shared_ptr<const FeatureSpace> space,
                                                       double ridge, TwinLoss loss,
                                                       const std::stop_token& stop) {
    return frameOf(space->features())
        .and_then([&](ColumnFrame frame) -> Result<std::shared_ptr<const TwinData>> {
            auto data = std::make_shared<TwinData>();
            data->m_space = std::move(space);
            data->m_ridge = ridge;
            data->m_loss = loss;
            data->m_scale = (frame.reach.array() > 0).select(frame.reach, 1);
            data->m_frame = std::move(frame);
            sideBySide(data->space().features(), [&](int plane) {
                data->m_classes[plane] = data->innerRows(plane, stop);
                data->m_grams[plane] = gramOf(data->m_classes[plane], stop);
            });
            if (stop.stop_requested()) {
                return cancelled();
            }
            return data;
        });
}

Matrix TwinData::innerRows(int plane, const std::stop_token& stop) const {
    const Matrix& features = m_space->features();
    const std::vector<Index> points = pointsHuggedBy(plane, m_space->problem());
    Matrix rows(std::ssize(points), features.cols() + 1);
    for (Index j = 0; j < features.cols() && !stop.stop_requested(); ++j) {
        const double factor = m_frame.reach[j] > 0 ? 1 / m_frame.reach[j] : 0;
        rows.col(j) = (features.col(j)(std::span(points)).array() - m_frame.centre[j]) * factor;
    }
    rows.rightCols<1>().setOnes();
    return rows;
}

Matrix TwinData::ridgeRows() const {
    const Index count = m_scale.size();
    Matrix rows = Matrix::Zero(count + 1, count + 1);
    rows.row(0) << -m_frame.centre.cwiseQuotient(m_scale).transpose(), 1;
    rows.diagonal(-1) = m_scale.cwiseInverse();
    return std::sqrt(m_ridge) * rows;
}

Matrix TwinData::ridgeGram() const {
    const Matrix rows = ridgeRows();
    Matrix gram = rows.row(0).transpose() * rows.row(0);
    gram.diagonal().head(m_scale.size()) += rows.diagonal(-1).cwiseAbs2();
    return gram;
}

Vector TwinData::uniformWeights() const {
    const Index count = m_scale.size();
    const Vector squares = (m_grams[0] + m_grams[1]).diagonal();
    const double radius = std::sqrt(squares.head(count).dot(m_frame.reach.cwiseAbs2()) / squares[count]);
    // The weights only choose among equally good planes, and the solver must be able to resolve them all.
    constexpr double widestRatio = 1e3;
    Vector weights = Vector::Ones(count + 1);
    weights.head(count) = (m_frame.reach.array() > 0).select((radius / m_scale.array()).min(widestRatio), 1);
    return weights;
}

double TwinData::resolution() const {
    const double offset = (m_frame.reach.array() > 0).select(m_frame.centre.cwiseQuotient(m_scale), 0).norm();
    return std::min(1e-9 + 4 * std::numeric_limits<double>::epsilon() * offset, 1e-6);
}

TwinPlane TwinData::describe(int plane, double c, Vector u) const {
    const Index count = m_scale.size();
    auto weights = u.head(count).array();
    if (m_ridge == 0) {
        // So that a vertical line is exactly vertical, and a constant feature has no weight.
        weights = (weights.abs() > 1e-14 * weights.abs().maxCoeff() && m_frame.reach.array() > 0)
                      .select(weights, 0);
    }
    const Vector coefficients = weights / m_scale.array();
    const double b = u[count] - coefficients.dot(m_frame.centre);
    TwinPlane fitted{.surface = m_space->surface(coefficients, b), .c = c, .ridge = m_ridge};
    fitted.hugTerm =
        withProduct(m_classes[plane], u, [](const auto& values) { return values.square().sum() / 2; });
    const Matrix& other = m_classes[1 - plane];
    const Vector pushing = TwinClassifier::target(plane) * u;
    fitted.slackTerm = c * (m_loss == TwinLoss::Hinge ? totalSlack(other, pushing)
                                                      : (1 - (other * pushing).array()).square().sum() / 2);
    fitted.ridgeTerm = m_ridge * (coefficients.squaredNorm() + b * b) / 2;
    fitted.vanishing = fitted.surface.vanished() ? whyVanished(b) : Vanishing::None;
    return fitted;
}

Vanishing TwinData::whyVanished(double b) const {
    if (b == 0) {
        return Vanishing::NotStarted;
    }
    // A Gram matrix's last column holds the sums of the inner features, and the number of points.
    const Index last = m_scale.size();
    const Vector apart =
        m_grams[0].col(last) / m_grams[0](last, last) - m_grams[1].col(last) / m_grams[1](last, last);
    return std::abs(b) < 1 || apart.norm() < 1e-6 ? Vanishing::SameCentre : Vanishing::Surrounded;
}

TwinPlane TwinData::describeOptimum(int plane, double c, const Vector& u) const {
    TwinPlane fitted = describe(plane, c, u);

    // With w = 0 the objective depends on the height |b| alone.
    const double stiffness = static_cast<double>(m_classes[plane].rows()) + m_ridge;
    const double push = c * static_cast<double>(m_classes[1 - plane].rows());
    const bool hinge = m_loss == TwinLoss::Hinge;
    const double height = hinge ? std::min(1.0, push / stiffness) : push / (stiffness + push);
    const double flat =
        stiffness * height * height / 2 + push * (hinge ? 1 - height : std::pow(1 - height, 2) / 2);
    // With a small c a real tilt gains only a little of the objective, but as much as the flat plane gains.
    const double gained = (hinge ? push : push / 2) - flat;
    const bool tiltPays = flat - fitted.primal() > 1e-12 * std::min(flat, gained) + 1e-15 * flat;
    // A ridge on tiny data leaves a real w that gains less than rounding.
    const bool ridgeHolds =
        m_ridge * fitted.surface.coefficients.squaredNorm() > 1e-18 * stiffness * height * height;
    if (tiltPays || ridgeHolds) {
        return fitted;
    }
    const Index last = u.size() - 1;
    return describe(plane, c, Vector::Unit(last + 1, last) * TwinClassifier::target(plane) * height);
}

std::optional<Vector> TwinData::innerPlaneNear(const Surface& surface) const {
    const std::optional<Vector> coefficients = m_space->coefficientsNear(surface);
    if (!coefficients) {
        return std::nullopt;
    }
    Vector u(m_scale.size() + 1);
    u << coefficients->cwiseProduct(m_scale), surface.plane.b + coefficients->dot(m_frame.centre);
    return u;
}

} // namespace planelab
