#pragma once

#include "core/linear_algebra.h"

namespace planelab {

enum class Activation { Step, Sigmoid, Tanh, Relu };

/// Replaces each sum by f(sum). The step is 1 at zero.
void activate(Activation activation, Eigen::Ref<Eigen::ArrayXd> values);

double activated(Activation activation, double sum);

/// Multiplies each value by f′, given the matching output f(sum).
void multiplyBySlope(Activation activation, const Eigen::Ref<const Eigen::ArrayXd>& outputs,
                     Eigen::Ref<Eigen::ArrayXd> values);

/// Σ ln(1 + e⁻ᵐ): the cross-entropy of sigmoid units, where a margin m is the sum times y = ±1.
/// `decays` holds each e^−|m|.
double crossEntropySum(const Eigen::Ref<const Eigen::ArrayXd>& margins,
                       const Eigen::Ref<const Eigen::ArrayXd>& decays);

/// e^−|m|, kept clear of the subnormal numbers, on which processors crawl.
template <typename Margins>
auto decaysOf(const Eigen::ArrayBase<Margins>& margins) {
    return (-margins.abs().min(200)).exp();
}

} // namespace planelab
