#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace planelab {

class PlaneView;

/// A list of the models, which shows and sets the one on a side.
QComboBox* modelChooser(Workspace& workspace, Side side);

/// The plane, or two side by side with each model's name above and its figures beneath.
class PlaneArea : public QWidget {
    Q_OBJECT

public:
    explicit PlaneArea(Workspace& workspace);

    PlaneView& mainView() const { return *m_columns[0].view; }

private:
    struct Column {
        QComboBox* chooser = nullptr;
        PlaneView* view = nullptr;
        QLabel* figures = nullptr;
    };

    void followScene();
    void showFigures();

    Workspace& m_workspace;
    std::array<Column, 2> m_columns;
};

} // namespace planelab
