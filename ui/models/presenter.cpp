#include "ui/models/presenter.h"

#include "ui/models/all_classes/all_classes_presenter.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace planelab {

Ghost Presenter::ghost(const Moment& moment) const {
    const Frame& frame = *moment.frame;
    Ghost ghost{.label = translated(moment.run().inputs.model->title()).toStdString()};
    if (frame.surfaces.empty()) {
        ghost.lines = frame.planes;
    } else {
        ghost.curves = contours(frame.surfaces.front().grid, *frame.surfaces.front().values, 0);
    }
    return ghost;
}

QString Presenter::allClassesRule() const {
    return QCoreApplication::translate("Presenter",
                                       "Each class has a model of its own. The highest score wins.");
}

const Presenter& presenterFor(const Scene& scene, Side side) {
    return scene.allClasses ? allClassesPresenter() : presenterFor(*scene.modelOn(side));
}

Parameters displayOf(const Scene& scene, std::string_view modelId) {
    const auto chosen = scene.view.display.find(modelId);
    return withDefaults(presenterFor(modelId).displayOptions(),
                        chosen == scene.view.display.end() ? Parameters{} : chosen->second);
}

Study openStudy(const Scene& scene) {
    const std::vector<PanelSpec> specs = presenterFor(scene).panels();
    const auto open = std::ranges::find(specs, scene.view.panel, &PanelSpec::id);
    return open == specs.end() ? nullptr : open->study;
}

ParameterSpec displayToggle(std::string_view key, Text label, Text help, bool on) {
    return {.key = key, .kind = ParameterKind::Toggle, .label = label, .help = help, .defaultValue = on};
}

} // namespace planelab
