#pragma once

#include "core/data/presets.h"
#include "core/data/problem.h"
#include "core/geometry/grid.h"
#include "core/training/model.h"

namespace planelab {

/// The window has this many colours and shapes for classes.
inline constexpr int mostClasses = 6;

/// The window cross-validates on no more folds than this.
inline constexpr int mostFolds = 100;

enum class Side { Main, Compared };
inline constexpr std::array bothSides{Side::Main, Side::Compared};

/// An earlier boundary that stays on the plot, faintly, while the settings change.
struct Ghost {
    std::string label;
    std::vector<Hyperplane> lines;
    std::vector<std::vector<Point2>> curves;

    bool operator==(const Ghost&) const = default;
};

/// The preset that the points were first made from, so that its size and noise can still be changed.
struct PresetChoice {
    std::string id;
    PresetSettings settings;

    bool operator==(const PresetChoice&) const = default;
};

/// Where the timeline stands.
struct Playhead {
    std::optional<Step> step; ///< Empty for the end, wherever an edit moves that.
    std::optional<int> stage; ///< How far the step has unfolded, from 0. Empty for the whole step.

    bool operator==(const Playhead&) const = default;
};

/// How the scene is looked at. It is saved with the scene, but changing it is not an edit to undo.
struct View {
    std::optional<Box> box; ///< What must be visible. Empty to fit the points.
    bool equalScale = true; ///< Whether a unit is equally long on both axes.
    Playhead playhead;
    std::optional<Point2> probe;
    std::string panel; ///< The id of the open tab; empty for the first.
    int folds = 5;     ///< For cross-validation.
    /// By model id: the presenter's display options that differ from their defaults.
    std::map<std::string, Parameters, std::less<>> display;

    bool operator==(const View&) const = default;
};

/// Everything that a window shows and a scene file holds, as a plain value that is cheap to copy.
struct Scene {
    std::shared_ptr<const Dataset> data = std::make_shared<const Dataset>(makeDataset(Matrix(0, 2), {}));
    std::optional<PresetChoice> preset;
    Task task;               ///< In the window it has two features, which are the axes.
    bool allClasses = false; ///< Show the one-against-rest result for every class, in place of the task.
    std::string model = "perceptron";
    std::optional<std::string> comparedModel; ///< Shown beside `model`, on the same points.
    /// By model id: the parameters that were set, hand-set weights and picks among them.
    std::map<std::string, Parameters, std::less<>> parameters;
    Seed seed = 1;
    std::vector<Ghost> ghosts;
    View view;

    /// Complete, with the defaults filled in.
    Parameters parametersOf(const Model& of) const;

    /// The id of the model on one side of the window. Empty for the second side unless two are compared.
    std::optional<std::string> modelOn(Side side) const { return side == Side::Main ? model : comparedModel; }

    /// Compares the points themselves, not where they are stored.
    bool operator==(const Scene& other) const;
};

} // namespace planelab
