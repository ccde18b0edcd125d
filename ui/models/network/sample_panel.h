#pragma once

#include "ui/models/presenter.h"

namespace planelab {

/// How far a step on one sample has unfolded. The last is the whole step, in which the weights change.
enum PassStage { ForwardStage, BackwardStage, LearningStage };

inline constexpr std::string_view samplePanelId = "sample";

/// The tab that follows one sample forwards and backwards through the diagram.
PanelSpec samplePanel();

/// The followed sample's numbers, as far as the step has unfolded.
Explanation explainSample(const Moment& moment);

} // namespace planelab
