#include "ui/presenting/columns.h"
#include "ui/presenting/lectern.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct PresentingActions {
    Q_DECLARE_TR_FUNCTIONS(PresentingActions)
};

void addViewSwitch(Menus& menus, Lectern& lectern, const ActionSpec& spec, bool SideViews::* view) {
    QAction* action = menus.addSwitch(
        menus.present, spec, [&lectern, view] { return lectern.views().*view; },
        [&lectern, view](bool on) {
            SideViews views = lectern.views();
            views.*view = on;
            lectern.setViews(views);
        });
    QObject::connect(&lectern, &Lectern::viewsChanged, action,
                     [action, &lectern, view] { action->setChecked(lectern.views().*view); });
}

} // namespace

void addPresentingActions(Menus& menus, Lectern& lectern) {
    QMenu* menu = menus.present;
    // Clickers send F5 or Shift+F5 to begin, and Escape to end.
    menus
        .add(menu,
             {"present",
              PresentingActions::tr("Present full screen"),
              {Qt::Key_F5, {"Shift+F5"}, Qt::Key_F11},
              "present"},
             [&lectern] { lectern.setPresenting(!lectern.presenting()); })
        ->setIconText(PresentingActions::tr("Present"));
    menus
        .add(menu, {"stop-presenting", PresentingActions::tr("Stop presenting"), {Qt::Key_Escape}, "close"},
             [&lectern] { lectern.setPresenting(false); })
        ->setEnabled(lectern.presenting());
    addViewSwitch(menus, lectern,
                  {"present-formula", PresentingActions::tr("Present the formula"), {{"Shift+E"}}},
                  &SideViews::formula);
    addViewSwitch(menus, lectern,
                  {"present-tab", PresentingActions::tr("Present the open tab"), {{"Shift+T"}}},
                  &SideViews::tab);
    menu->addSeparator();
    Player& player = lectern.workspace().player();
    menus.addSwitch(
        menu, {"predict", PresentingActions::tr("Predict first"), {{"Shift+P"}}},
        [&player] { return player.predictsFirst(); }, [&player](bool on) { player.setPredictsFirst(on); });
    menus.add(
        menu,
        {"page-forward", PresentingActions::tr("Next stage, step or slide"), {Qt::Key_PageDown}, "next"},
        [&lectern] { lectern.forward(); });
    menus.add(
        menu,
        {"page-back", PresentingActions::tr("Previous stage, step or slide"), {Qt::Key_PageUp}, "previous"},
        [&lectern] { lectern.back(); });
}

} // namespace planelab
