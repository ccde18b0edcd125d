#include "ui/panels/inspector.h"
#include "ui/tools/pointer.h"
#include "ui/window/actions.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

void addPanActions(Menus& menus, Document& document) {
    QMenu* menu = menus.view->addMenu(ViewActions::tr("Pan"));
    const std::vector<std::pair<ActionSpec, Point2>> directions{
        {{"pan-left", ViewActions::tr("Left"), {{"Ctrl+Left"}}}, {-1, 0}},
        {{"pan-right", ViewActions::tr("Right"), {{"Ctrl+Right"}}}, {1, 0}},
        {{"pan-up", ViewActions::tr("Up"), {{"Ctrl+Up"}}}, {0, 1}},
        {{"pan-down", ViewActions::tr("Down"), {{"Ctrl+Down"}}}, {0, -1}},
    };
    for (const auto& entry : directions) {
        menus.add(menu, entry.first, [&document, direction = entry.second] {
            document.changeView([&](View& view) {
                const Point2 shift = view.box->extent().cwiseProduct(direction) / 8;
                view.box = Box{view.box->low + shift, view.box->high + shift};
            });
        });
    }
}

} // namespace

void addRunActions(Menus& menus, Workspace& workspace) {
    Player& player = workspace.player();
    QAction* play = menus.add(menus.run, {"play", ViewActions::tr("Play or pause"), {Qt::Key_Space}, "play"},
                              [&player] { player.playing() ? player.pause() : player.play(); });
    const std::array icons{play->icon(), themedIcon("pause", workspace.palette())};
    const auto showState = [play, &player, icons] { play->setIcon(icons[player.playing() ? 1 : 0]); };
    QObject::connect(&player, &Player::changed, play, showState);
    showState();

    menus.add(menus.run, {"next", ViewActions::tr("Step forwards"), {Qt::Key_Right}, "next"},
              [&player] { player.next(); });
    menus.add(menus.run, {"previous", ViewActions::tr("Step back"), {Qt::Key_Left}, "previous"},
              [&player] { player.previous(); });
    menus.add(menus.run, {"first", ViewActions::tr("Go to the start"), {Qt::Key_Home}, "first"},
              [&player] { player.seek(0); });
    menus.add(menus.run, {"last", ViewActions::tr("Go to the end"), {Qt::Key_End}, "last"},
              [&player] { player.seekEnd(); });
    menus.run->addSeparator();
    menus.add(menus.run, {"scrub-forwards", ViewActions::tr("Scrub forwards"), {{"Shift+Right"}}},
              [&player] { player.scrub(0.05); });
    menus.add(menus.run, {"scrub-back", ViewActions::tr("Scrub back"), {{"Shift+Left"}}},
              [&player] { player.scrub(-0.05); });
    menus.add(menus.run, {"faster", ViewActions::tr("Faster"), {Qt::Key_BracketRight}},
              [&player] { player.setSpeedIndex(player.speedIndex() + 1); });
    menus.add(menus.run, {"slower", ViewActions::tr("Slower"), {Qt::Key_BracketLeft}},
              [&player] { player.setSpeedIndex(player.speedIndex() - 1); });
}

void addViewActions(Menus& menus, Workspace& workspace) {
    Document& document = workspace.document();
    const auto zoomBy = [&document](double factor) {
        return [&document, factor] {
            document.changeView(
                [&](View& view) { view.box = zoomed(*view.box, view.box->centre(), factor); });
        };
    };
    menus.add(menus.view, {"zoom-in", ViewActions::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}},
              zoomBy(1.25));
    menus.add(menus.view, {"zoom-out", ViewActions::tr("Zoom out"), {Qt::Key_Minus}}, zoomBy(0.8));
    menus.add(menus.view, {"fit", ViewActions::tr("Fit the points"), {Qt::Key_0}, "fit"},
              [&document] { document.changeView([](View& view) { view.box.reset(); }); });
    addPanActions(menus, document);
    menus.addSwitch(
        menus.view, {"equal-scale", ViewActions::tr("Equal scale on both axes")},
        [&document] { return document.scene().view.equalScale; },
        [&document](bool on) { document.changeView([on](View& view) { view.equalScale = on; }); });
    menus.view->addSeparator();
    menus.add(menus.view, {"next-tab", ViewActions::tr("Next tab"), {Qt::Key_T}}, [&document] {
        const std::vector<PanelSpec> specs = panelsOf(document.scene());
        const std::size_t open = openPanel(specs, document.scene().view);
        document.changeView([&](View& view) { view.panel = specs[(open + 1) % specs.size()].id; });
    });
}

} // namespace planelab
