#pragma once

#include "ui/document/scene.h"

#include <span>

// Changes to a scene, as plain functions. Document::edit() makes them undoable.
namespace planelab {

/// The most points that editing may grow a scene to, and the largest coordinate that it may give one.
inline constexpr Index mostEditablePoints = 2'000'000;
inline constexpr double largestEditableCoordinate = 1e15;

/// Where a row stands on the plot. A coordinate is NaN if its value is missing.
Point2 positionOf(const Scene& scene, Index row);

/// The points with a margin around them, or a default square if there are none.
Box boxAroundPoints(const Scene& scene);

/// A wide plot shows more than the view's box. This widens the box, so that a narrower plot shows those
/// points too.
void keepPointsInSight(Scene& scene, const Box& visible);

/// Copies the points, lets `change` alter the copy, and puts it in the scene.
void changeDataset(Scene& scene, const std::function<void(Dataset&)>& change);

/// Features that are not on an axis are left missing.
void addPoints(Scene& scene, std::span<const Point2> positions, ClassIndex pointClass);
void placePoints(Scene& scene, std::span<const PointId> ids, std::span<const Point2> positions);

/// `ids` must be ascending.
void removePoints(Scene& scene, std::span<const PointId> ids);

/// The class that a right click adds while `pointClass` is the current one.
ClassIndex otherClass(const Scene& scene, ClassIndex pointClass);
void flipPoints(Scene& scene, std::span<const PointId> ids);

/// Adds an empty class with a number for its name.
void addClass(Scene& scene);

/// Gives both axes mean 0 and variance 1.
void standardiseAxes(Scene& scene);

/// Puts other features on the axes, and looks at the points anew.
void chooseAxes(Scene& scene, Index horizontal, Index vertical);

void setParameter(Scene& scene, std::string_view model, std::string_view key, ParameterValue value);

/// Choosing the model of the other side swaps the two.
void chooseModel(Scene& scene, std::string_view model, Side side = Side::Main);

/// Shows a second model beside the first, or stops doing so.
void setComparing(Scene& scene, bool comparing);

/// The same model and settings on other points.
Scene withDataset(Scene scene, std::shared_ptr<const Dataset> data, Task task = {});
Scene withPreset(Scene scene, const PresetChoice& choice);

/// What the first start shows.
Scene welcomeScene();

/// True if the points, the seed or a setting differ for a model whose picks were left as they were.
bool startsAnotherRun(const Scene& before, const Scene& after);

/// Resets the parameters that name points, such as picks, which an edit of the points makes meaningless.
void forgetPointReferences(Scene& scene);

} // namespace planelab
