#include "ui/export/export_actions.h"

#include "core/evaluation/all_classes.h"
#include "ui/export/export_dialogs.h"
#include "ui/export/figure_dialog.h"
#include "ui/export/updates_table.h"
#include "ui/files/model_json.h"
#include "ui/formula/explanation_view.h"
#include "ui/formula/tex.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>

namespace planelab {
namespace {

/// Each export takes the scene as it is when the action is chosen, even if playback goes on behind a dialog.
struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    Workspace& workspace;
    QWidget& window;

    QString stem(const char* suffix = "") const {
        return QString::fromStdString(workspace.scene().model) + suffix;
    }

    /// With all that the plot shows in its box, so that no shape of sheet crops any of it.
    Scene sceneAsSeen() const {
        Scene scene = workspace.scene();
        scene.view.box = workspace.session().visibleBox();
        return scene;
    }

    void saveBytes(const QString& name, const std::vector<FileKind>& kinds,
                   const ExportJob::Maker& make) const {
        askForPath(window, name, kinds, [self = *this, make](const QString& path) {
            superviseExport(self.window, path, ExportJob::saveBytes(path, make));
        });
    }

    void picture(FigureDialog::Subject subject) const {
        auto* dialog = new FigureDialog(subject, &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(
            dialog, &QDialog::accepted, &window, [self = *this, dialog, subject, scene = sceneAsSeen()] {
                const FigureOptions options = dialog->options(self.workspace.palette());
                const auto animation = subject == FigureDialog::Subject::Animation
                                           ? std::optional(dialog->animation())
                                           : std::nullopt;
                askForPath(self.window, self.stem(), {{dialog->formatName(), dialog->ending()}},
                           [=](const QString& path) {
                               superviseExport(self.window, path,
                                               animation ? std::make_unique<AnimationJob>(scene, options,
                                                                                          *animation, path)
                                                         : ExportJob::saveFigure(scene, options, path));
                           });
            });
        dialog->open();
    }

    void copyFigure() const {
        const FigureOptions options =
            FigureDialog::lastOptions(FigureDialog::Subject::Figure, workspace.palette());
        superviseExport(window, {}, ExportJob::copyFigure(sceneAsSeen(), options));
    }

    void points() const {
        saveBytes("points", {{tr("CSV table"), "csv"}},
                  [data = workspace.scene().data](const std::stop_token&, const Progress&) {
                      return pointsCsv(*data);
                  });
    }

    void updates() const {
        const std::vector<FileKind> kinds{
            {tr("CSV table"), "csv"}, {tr("Markdown table"), "md"}, {tr("LaTeX table"), "tex"}};
        askForPath(
            window, stem("-updates"), kinds, [self = *this, scene = sceneAsSeen()](const QString& path) {
                const TableFormat format = path.endsWith(".md", Qt::CaseInsensitive) ? TableFormat::Markdown
                                           : path.endsWith(".tex", Qt::CaseInsensitive) ? TableFormat::Latex
                                                                                        : TableFormat::Csv;
                const auto make = [scene, format](const std::stop_token& stop, const Progress& progress) {
                    const RunPtr run =
                        withTrace(train(TrainingInputs::of(scene, Side::Main), {}, stop), stop);
                    return run->fit.and_then([&](const Fit&) {
                        const FramePtr frame = makeFrame({run, {}, *scene.view.box, Detail::Coarse}, stop);
                        return updatesTable(Moment::of(scene, Side::Main, frame, *scene.view.box, {}), format,
                                            stop, progress);
                    });
                };
                superviseExport(self.window, path, ExportJob::saveBytes(path, make));
            });
    }

    /// What is on show beside the plot: this step, or a tab's derivation.
    QString formulasAsLatex() const {
        Explanation shown;
        for (const ExplanationView* view : window.findChildren<ExplanationView*>()) {
            if (view->isVisible()) {
                shown.insert(shown.end(), view->explanation().begin(), view->explanation().end());
            }
        }
        const Moment moment = workspace.moment();
        return tex::toLatex(shown.empty() && moment.hasResult() ? workspace.presenter().explain(moment)
                                                                : shown);
    }

    void formulas() const {
        saveBytes(
            stem("-formulas"), {{tr("LaTeX source"), "tex"}},
            [latex = formulasAsLatex()](const std::stop_token&, const Progress&) { return latex.toUtf8(); });
    }

    void model() const {
        saveBytes(stem(), {{tr("JSON file"), "json"}},
                  [scene = workspace.scene()](const std::stop_token& stop, const Progress&) {
                      const RunPtr run = train(TrainingInputs::of(scene, Side::Main), {}, stop);
                      return run->fit.map([&](const Fit& fit) {
                          const Model& trained = *run->inputs.model;
                          const auto* all = dynamic_cast<const AllClasses*>(fit.classifier.get());
                          return QJsonDocument(all ? modelToJson(scene, trained, *all->models())
                                                   : modelToJson(scene, trained, fit))
                              .toJson();
                      });
                  });
    }
};

} // namespace

void addExportActions(Menus& menus, Workspace& workspace) {
    using Subject = FigureDialog::Subject;
    const Exports exports{workspace, *menus.file->parentWidget()->window()};
    const auto hasResult = [&workspace] { return workspace.session().hasResult(); };
    const auto addForResult = [&](QMenu* menu, const ActionSpec& spec, const std::function<void()>& perform) {
        menus.enableWhen(menus.add(menu, spec, perform), hasResult);
    };
    const auto addForSteps = [&](QMenu* menu, const ActionSpec& spec, const std::function<void()>& perform) {
        menus.enableWhen(menus.add(menu, spec, perform),
                         [&workspace, hasResult] { return hasResult() && !workspace.scene().allClasses; });
    };
    menus.file->addSeparator();
    QMenu* menu = menus.file->addMenu(Exports::tr("Export"));
    menus.add(menu, {"export-figure", Exports::tr("Figure…"), {{"Ctrl+E"}}},
              [exports] { exports.picture(Subject::Figure); });
    addForSteps(menu, {"export-animation", Exports::tr("Training run as an animation…"), {{"Ctrl+Shift+E"}}},
                [exports] { exports.picture(Subject::Animation); });
    menu->addSeparator();
    menus.add(menu, {"export-points", Exports::tr("Points as CSV…")}, [exports] { exports.points(); });
    addForSteps(menu, {"export-updates", Exports::tr("Table of updates…")}, [exports] { exports.updates(); });
    addForResult(menu, {"export-formulas", Exports::tr("Formulas as LaTeX…")},
                 [exports] { exports.formulas(); });
    addForResult(menu, {"export-model", Exports::tr("Trained model as JSON…")},
                 [exports] { exports.model(); });
    menus.add(menus.file, {"copy-figure", Exports::tr("Copy the figure"), {{"Ctrl+Shift+C"}}},
              [exports] { exports.copyFigure(); });
    addForResult(menus.file, {"copy-formulas", Exports::tr("Copy the formulas as LaTeX"), {{"Ctrl+Shift+L"}}},
                 [exports] { QGuiApplication::clipboard()->setText(exports.formulasAsLatex()); });
}

} // namespace planelab
