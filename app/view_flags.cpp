#include "app/view_flags.h"

#include "ui/files/file_limits.h"
#include "ui/models/presenter.h"

#include <QCoreApplication>

namespace planelab {
namespace {

/// `setting` is KEY=VALUE, or KEY alone to switch something on. It goes to each model that has it.
void applyDisplayOption(const QString& setting, Scene& scene) {
    const std::string key = setting.section('=', 0, 0).toStdString();
    const QString text = setting.contains('=') ? setting.section('=', 1) : QStringLiteral("on");
    QStringList keys;
    for (const Side side : bothSides) {
        const std::optional<std::string> model = scene.modelOn(side);
        for (const ParameterSpec& spec : model ? presenterFor(*model).displayOptions() : ParameterTable()) {
            keys << QString::fromUtf8(spec.key);
            if (spec.key == key) {
                scene.view.display[*model].set(key, valueOfFlag("show " + keys.back(), text, spec));
            }
        }
    }
    keys.removeDuplicates();
    if (!keys.contains(QString::fromStdString(key))) {
        wrongCall(QCoreApplication::translate("CommandLine", "--%1 must be one of %3, not “%2”.")
                      .arg("show", QString::fromStdString(key), keys.join(", ")));
    }
}

Point2 probeOf(const Call& call) {
    const ParameterSpec spec{.kind = ParameterKind::RealList,
                             .defaultValue = 0.0,
                             .allowed = {-limits::magnitude, limits::magnitude}};
    const auto place = std::get<std::vector<double>>(valueOfFlag("probe", call.text("probe"), spec));
    if (place.size() != 2) {
        wrongCall(
            QCoreApplication::translate("CommandLine", "--probe takes two numbers, as in --probe 1,-0.5."));
    }
    return {place[0], place[1]};
}

} // namespace

FlagGroup viewFlags() {
    return {QCoreApplication::translate("CommandLine", "View"),
            {{"show",
              QCoreApplication::translate("CommandLine",
                                          "A display option, such as regions=off. It may be repeated."),
              "KEY=VALUE"},
             {"probe", QCoreApplication::translate("CommandLine", "Put the probe at this place."), "X,Y"}}};
}

void applyViewFlags(const Call& call, Scene& scene) {
    for (const QString& setting : call.texts("show")) {
        applyDisplayOption(setting, scene);
    }
    if (call.has("probe")) {
        scene.view.probe = probeOf(call);
    }
}

} // namespace planelab
