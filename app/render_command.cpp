#include "app/commands.h"
#include "app/training.h"
#include "ui/export/animation_job.h"
#include "ui/export/panel_still.h"
#include "ui/panels/inspector.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace planelab {
namespace {

struct RenderCommand {
    Q_DECLARE_TR_FUNCTIONS(RenderCommand)
};

std::vector<FlagGroup> renderFlags() {
    std::vector<FlagGroup> groups = sceneFlags();
    groups.push_back(evaluationFlags());
    groups.push_back(
        {RenderCommand::tr("Output"),
         {{{"o", "output"},
           RenderCommand::tr("The file to write: .png, .svg, .pdf, or an animated .gif."),
           "OUT"},
          {"size", RenderCommand::tr("In pixels; by default 1280x720."), "WxH"},
          {"theme", RenderCommand::tr("The colours."), "light|dark|contrast"},
          {"formulas", RenderCommand::tr("Show the step's formulas beside the plot.")},
          {"panel",
           RenderCommand::tr("Show one of the window's tabs beside the plot, such as generalisation."), "ID"},
          {"frames", RenderCommand::tr("Make OUT a folder, with a numbered PNG for each step.")},
          {"most-steps", RenderCommand::tr("How many steps an animation shows at most; by default 100."),
           "N"}}});
    return groups;
}

QSize figureSizeOf(const Call& call) {
    if (!call.has("size")) {
        return FigureOptions{}.size;
    }
    const QStringList sides = call.text("size").toLower().split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < shortestFigureSide ||
        std::max(size.width(), size.height()) > longestFigureSide) {
        wrongCall(RenderCommand::tr("--size takes a width and a height from %1 to %2, as in 1280x720.")
                      .arg(shortestFigureSide)
                      .arg(longestFigureSide));
    }
    return size;
}

Theme themeOf(const Call& call) {
    const QString name = call.choice("theme", {"light", "dark", "contrast"});
    return name == "dark" ? Theme::Dark : name == "contrast" ? Theme::HighContrast : Theme::Light;
}

/// Checks the output's name, and the flags that depend on its kind.
bool asksForAnimation(const Call& call) {
    const QString ending = QFileInfo(call.text("output")).suffix().toLower();
    if (call.text("output").isEmpty() ||
        !(call.has("frames") || QStringList{"png", "svg", "pdf", "gif"}.contains(ending))) {
        wrongCall(RenderCommand::tr("Name the output with -o. It must end in .png, .svg, .pdf or .gif."));
    }
    const bool animated = call.has("frames") || ending == "gif";
    for (const QString& flag : animated ? QStringList{"panel", "step"} : QStringList{"most-steps"}) {
        if (call.has(flag)) {
            wrongCall((animated ? RenderCommand::tr("--%1 applies to a still figure alone.")
                                : RenderCommand::tr("--%1 applies to an animation alone."))
                          .arg(flag));
        }
    }
    call.exclude("panel", {"formulas"});
    return animated;
}

PanelSpec namedPanel(const Call& call, const Scene& scene) {
    const std::vector<PanelSpec> specs = panelsOf(scene);
    QStringList ids;
    for (const PanelSpec& spec : specs) {
        ids << QString::fromStdString(spec.id);
    }
    return specs[ids.indexOf(call.choice("panel", ids))];
}

void runRender(const Call& call) {
    const bool animated = asksForAnimation(call);
    FigureOptions options{figureSizeOf(call), {.theme = themeOf(call)}, call.has("formulas")};
    const AnimationOptions animation{
        call.has("frames"),
        call.integer("most-steps", 2, mostAnimatedSteps).value_or(AnimationOptions{}.mostSteps)};
    Source source = loadSource(call, Use::Plane);
    if (animated && source.scene.allClasses) {
        wrongCall(RenderCommand::tr("An animation shows the steps of one two-class problem. Choose it with "
                                    "--positive, and leave out --all-classes."));
    }
    printNotes(source);
    source.scene.view.folds =
        static_cast<int>(call.integer("folds", 2, mostFolds).value_or(source.scene.view.folds));
    tuneScene(call, source);
    applyAppearance({.theme = options.palette.theme});
    std::optional<PanelStill> panel;
    if (call.has("panel")) {
        const PanelSpec spec = namedPanel(call, source.scene);
        // A tab's study, and its marks on the plot, come only while it is open.
        source.scene.view.panel = spec.id;
        panel.emplace(source.scene, spec, options.palette.theme).wait();
        options.panel = panel->widget();
    }
    const QString path = call.text("output");
    const std::unique_ptr<ExportJob> job =
        animated ? std::make_unique<AnimationJob>(source.scene, options, animation, path)
                 : ExportJob::saveFigure(source.scene, options, path);
    valueOrFail(job->wait(), path);
    saveIfAsked(call, source.scene);
}

} // namespace

Command renderCommand() {
    return {.name = "render",
            .synopsis = "FILE [OPTIONS] -o OUT",
            .summary = translatable("CommandLine", "Write a figure or an animation."),
            .needs = Command::Needs::Painting,
            .flags = renderFlags,
            .run = runRender};
}

} // namespace planelab
