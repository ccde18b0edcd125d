#include "ui/export/panel_still.h"

#include "ui/panels/panel.h"

#include <QEventLoop>

namespace planelab {

PanelStill::PanelStill(const Scene& scene, const PanelSpec& spec, Theme theme) : m_workspace(scene) {
    m_workspace.setAppearance({.theme = theme});
    m_widget = spec.make(m_workspace);
    m_widget->setParent(&m_holder);
    m_holder.setAttribute(Qt::WA_DontShowOnScreen);
    m_holder.show();
}

bool PanelStill::ready() const {
    const auto* panel = qobject_cast<const Panel*>(m_widget);
    return m_workspace.settled() && !(panel && panel->busy());
}

void PanelStill::wait() const {
    QEventLoop loop;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (ready()) {
            loop.quit();
        }
    });
    watch.start(10);
    loop.exec();
}

} // namespace planelab
