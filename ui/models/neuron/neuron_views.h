#pragma once

#include "ui/models/presenter.h"

// What the presenters of single neurons and of the network share.
namespace planelab {

/// A place whose numbers are sent through a diagram.
struct Sample {
    Point2 position;
    std::optional<Index> point; ///< Empty for the probe, or a point that training does not see.
};

/// The point under the pointer, or else the probe, the point that the step uses, or the first point.
Sample followedSample(const Moment& moment);

/// Whether the frame's step has unfolded as far as `stage`.
bool reachedStage(const Moment& moment, int stage);

/// The switches "normal", "regions" and "trail".
std::vector<ParameterSpec> neuronLineOptions();

/// Shades by σ(score), from the negative class's colour at 0 to the positive one's at 1.
void addProbabilityShading(Drawing& drawing, const Field& score);

/// One neuron: its regions, trail, boundary and normal as the display options say, and its handles.
Drawing drawNeuron(const Moment& moment);

/// The curve on which a single neuron's score is `level`.
void addLevelCurve(Drawing& drawing, const Moment& moment, double level, const Stroke& stroke,
                   const QString& label = {}, const QString& term = {});

/// A classifier's boundary within `box`, to be kept.
Ghost boundaryOf(const Classifier& classifier, const Box& box);

/// A single neuron's weights and equation, or why it has no line.
Explanation describeBoundary(const Moment& moment);

/// The heading of step 0, and where its weights came from if they are the user's.
Explanation describeStart(const Moment& moment);

/// For StopReason::Diverged.
QString divergenceText();

void append(Explanation& explanation, const Explanation& more);

} // namespace planelab
