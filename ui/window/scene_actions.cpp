#include "core/models/registry.h"
#include "ui/document/edits.h"
#include "ui/style/wording.h"
#include "ui/window/actions.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct SceneActions {
    Q_DECLARE_TR_FUNCTIONS(SceneActions)
};

void addGhostActions(Menus& menus, Workspace& workspace) {
    QAction* pin = menus.add(
        menus.model, {"pin", SceneActions::tr("Pin the result as a ghost"), {Qt::Key_K}, "pin"},
        [&workspace] {
            if (const Moment moment = workspace.moment(); moment.hasResult()) {
                workspace.document().edit(SceneActions::tr("Pin the result as a ghost"), [&](Scene& scene) {
                    scene.ghosts.push_back(workspace.presenter().ghost(moment));
                });
            }
        });
    menus.enableWhen(pin, [&workspace] { return workspace.session().hasResult(); });
    QAction* clear = menus.add(
        menus.model, {"clear-ghosts", SceneActions::tr("Remove the ghosts"), {{"Shift+K"}}}, [&workspace] {
            workspace.document().edit(SceneActions::tr("Remove the ghosts"),
                                      [](Scene& scene) { scene.ghosts.clear(); });
        });
    menus.enableWhen(clear, [&workspace] { return !workspace.scene().ghosts.empty(); });
}

} // namespace

void addDataActions(Menus& menus, Workspace& workspace) {
    for (const Preset& preset : presets()) {
        menus.add(menus.data, {"preset-" + QString::fromUtf8(preset.id), translated(preset.title)},
                  [&workspace, &preset] {
                      workspace.loadPreset({std::string(preset.id), {.size = preset.defaultSize}});
                  });
    }
    menus.data->addSeparator();
    menus.add(menus.data, {"standardise", SceneActions::tr("Standardise the axes")}, [&workspace] {
        workspace.document().edit(SceneActions::tr("Standardise the axes"), standardiseAxes);
    });
}

void addModelActions(Menus& menus, Workspace& workspace) {
    Document& document = workspace.document();
    int number = 0;
    for (const Model* model : models()) {
        const QString title = translated(model->title());
        menus.addSwitch(
            menus.model,
            {"model-" + QString::fromUtf8(model->id()), title, {QStringLiteral("Ctrl+%1").arg(++number)}},
            [&document, model] { return document.scene().model == model->id(); },
            [&workspace, model](bool on) {
                if (on) {
                    workspace.switchModel(*model);
                }
            });
    }
    menus.model->addSeparator();
    menus.addSwitch(
        menus.model, {"compare", SceneActions::tr("Compare"), {Qt::Key_C}, "compare"},
        [&document] { return document.scene().comparedModel.has_value(); },
        [&workspace](bool on) {
            workspace.document().edit(SceneActions::tr("Compare"), [&](Scene& scene) {
                setComparing(scene, on);
                keepPointsInSight(scene, workspace.session().visibleBox());
            });
        });
    menus.addSwitch(
        menus.model, {"show-all-classes", SceneActions::tr("All classes, each against the rest")},
        [&document] { return document.scene().allClasses; },
        [&workspace](bool on) { workspace.showAllClasses(on); });
    addGhostActions(menus, workspace);
    menus.model->addSeparator();
    menus.add(menus.model, {"next-seed", SceneActions::tr("Try the next seed"), {Qt::Key_N}, "dice"},
              [&document] {
                  document.edit(SceneActions::tr("Try the next seed"), [](Scene& scene) { ++scene.seed; });
              });
    menus.add(menus.model, {"reset-parameters", SceneActions::tr("Reset the parameters")}, [&document] {
        document.edit(SceneActions::tr("Reset the parameters"),
                      [](Scene& scene) { scene.parameters.erase(scene.model); });
    });
    QMenu* commands = menus.model->addMenu(SceneActions::tr("This model"));
    menus.enableWhen(commands->menuAction(),
                     [&workspace] { return !workspace.presenter().commands().empty(); });
    fillOnOpening(commands, [&workspace](QMenu& menu) {
        for (const ModelCommand& command : workspace.presenter().commands()) {
            menu.addAction(plainCaption(command.title), &menu,
                           [&workspace, command] { command.run(workspace); })
                ->setEnabled(command.isOffered(workspace.scene()));
        }
    });
}

} // namespace planelab
