#pragma once

#include "ui/models/presenter.h"

namespace planelab {

struct DerivationStage {
    Text title;
    std::function<Explanation(const Moment&)> explain;
};

/// The display option that holds the open stage, counted from 1.
ParameterSpec derivationOption(std::size_t stageCount);

/// Menu entries that open the tab, or else turn its page.
std::vector<ModelCommand> derivationCommands(std::size_t stageCount);

/// The tab that shows a derivation one stage at a time. The stages must outlive it.
PanelSpec derivationPanel(std::span<const DerivationStage> stages);

} // namespace planelab
