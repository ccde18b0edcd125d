#pragma once

#include <Eigen/Core>

namespace planelab {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Point2 = Eigen::Vector2d;

/// Points are rows. Storage is by column, so a pass over many points with few features vectorises.
using Matrix = Eigen::MatrixXd;

/// One truth value a point.
using Mask = Eigen::Array<bool, Eigen::Dynamic, 1>;

} // namespace planelab
