#pragma once

#include "ui/panels/panel.h"

class QAbstractButton;
class QCheckBox;

namespace planelab {

/// A small button that leaves the keys to the timeline.
QAbstractButton* smallButton(const QString& id, const QString& text, const QString& help,
                             std::function<void()> act);

/// A check box that acts only when the user changes it.
QCheckBox* smallSwitch(const QString& id, const QString& text, const QString& help,
                       std::function<void(bool)> act);

/// The switch between θ and b. Its owner ticks it as Notation::of() says.
QCheckBox* notationSwitch(Workspace& workspace);

/// Widgets side by side. A null one is a gap that takes the spare room.
QWidget* controlRow(std::initializer_list<QWidget*> widgets);

/// Stands in for a study that has not yet arrived.
Explanation studyPending();

} // namespace planelab
