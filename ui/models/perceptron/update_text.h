#pragma once

#include "ui/formula/explanation.h"
#include "ui/models/moment.h"

namespace planelab {

/// How far an update has unfolded. The last is the whole step, in which the line swings.
enum UpdateStage { MistakesStage, PickStage, ArithmeticStage, SwingStage };

/// "This step": the update's arithmetic as far as it has unfolded, and at the end why training stopped.
Explanation explainUpdate(const Moment& moment);

/// The loss, term by term, and its gradient.
Explanation explainLoss(const Moment& moment);

/// The first few of the frame's mistakes, ascending.
std::vector<Index> firstMistakes(const Moment& moment, std::size_t most);

} // namespace planelab
