#pragma once

#include "ui/window/workspace.h"

#include <QScrollArea>

class QVBoxLayout;

namespace planelab {

/// The column of settings: each shown model's parameters, what to show of it, and the data.
class Sidebar : public QScrollArea {
    Q_OBJECT

public:
    explicit Sidebar(Workspace& workspace);

private:
    void followModels();
    QWidget* modelSettings(Side side);
    void addSection(QVBoxLayout& column, const QString& id, const QString& title, QWidget* content);

    Workspace& m_workspace;
    QWidget* m_data; ///< The one section that outlives a change of model.
    std::array<std::optional<std::string>, 2> m_models;
    bool m_allClasses = false;
};

} // namespace planelab
