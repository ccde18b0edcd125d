#pragma once

#include "ui/window/menus.h"

class QLabel;
class QSlider;

namespace planelab {

/// The transport buttons, the scrubber, the speed, and how many points are wrong.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Workspace& workspace, const Menus& menus);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    QSlider* m_scrubber;
    QLabel* m_position;
    QLabel* m_speedName;
    QSlider* m_speed;
    QLabel* m_speedText;
    QLabel* m_status;
};

} // namespace planelab
