#pragma once

#include "core/data/dataset.h"
#include "core/data/random.h"
#include "core/result.h"

#include <functional>
#include <span>
#include <string_view>

namespace planelab {

struct PresetSettings {
    Index size = 40;
    double noise = 0.5; ///< From 0 to 1. Each shape looks typical at 0.5.
    Seed seed = 1;

    bool operator==(const PresetSettings&) const = default;
};

/// A ready-made dataset with two features. Class 0 is the positive one.
struct Preset {
    std::string_view id;
    Text title;
    Index defaultSize = 0; ///< 0 for a fixed table, which ignores the settings.
    std::function<Dataset(const PresetSettings&)> make;
};

std::span<const Preset> presets();
const Preset* findPreset(std::string_view id);

} // namespace planelab
