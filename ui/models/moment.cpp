#include "ui/models/moment.h"

#include "ui/models/presenter.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace planelab {

Moment Moment::of(const Scene& scene, Side side, FramePtr frame, const Box& visible, Palette palette) {
    std::vector<Hyperplane> planes = frame ? frame->planes : std::vector<Hyperplane>{};
    return {.scene = scene,
            .side = side,
            .frame = std::move(frame),
            .planes = std::move(planes),
            .display = displayOf(scene, *scene.modelOn(side)),
            .visible = visible,
            .palette = paletteFor(scene, palette)};
}

std::optional<Index> Moment::pointWithId(PointId id) const {
    const std::optional<Index> row = run().inputs.data->rowOf(id);
    const std::vector<Index>& rows = problem().rows;
    const auto found = std::ranges::lower_bound(rows, row.value_or(-1));
    return found != rows.end() && *found == row ? std::optional(found - rows.begin()) : std::nullopt;
}

QString Moment::className(bool positive) const {
    const std::optional<ClassIndex> index = positive ? palette.positiveClass : palette.negativeClass;
    return index ? classTitle(*scene.data, *index) : QCoreApplication::translate("Moment", "the rest");
}

Step shownStep(const Moment& moment) {
    return *moment.frame->step - (moment.frame->stage ? 1 : 0);
}

QString pointSymbol(const Moment& moment, Index point) {
    return QStringLiteral("\\mathbf{x}_{%1}").arg(moment.numberOf(point));
}

QString pointTitle(const Moment& moment, Index point) {
    return 'x' + subscriptText(moment.numberOf(point));
}

Palette paletteFor(const Scene& scene, Palette palette) {
    const Task& task = scene.task;
    palette.positiveClass = task.positive;
    palette.negativeClass =
        scene.data->classNames.size() == 2 ? static_cast<ClassIndex>(1 - task.positive) : task.negative;
    return palette;
}

QString classTitle(const Dataset& data, ClassIndex pointClass) {
    const QString name = QString::fromStdString(data.classNames[pointClass]);
    bool numeric = false;
    name.toDouble(&numeric);
    return numeric ? QCoreApplication::translate("Moment", "class %1").arg(QString(name).replace('-', u'−'))
                   : name;
}

QString featureTitle(const Dataset& data, Index feature) {
    const std::string& name = data.featureNames[feature];
    return name == "x" + std::to_string(feature + 1) ? 'x' + subscriptText(feature + 1)
                                                     : QString::fromStdString(name);
}

} // namespace planelab
