#include "ui/models/plane_picture.h"

#include "ui/document/edits.h"
#include "ui/models/line_marks.h"
#include "ui/models/presenter.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace planelab {
namespace {

struct PlanePicture {
    Q_DECLARE_TR_FUNCTIONS(PlanePicture)
};

void addGhosts(Drawing& drawing, const Scene& scene) {
    constexpr std::array styles{Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
    std::vector<Mark> marks;
    for (std::size_t i = 0; i < scene.ghosts.size(); ++i) {
        const Ghost& ghost = scene.ghosts[i];
        const Stroke stroke{Ink::Muted, 2.5, styles[i % styles.size()], 0.85};
        addBoundary(marks, ghost, stroke);
        if (i + styles.size() >= scene.ghosts.size()) {
            drawing.legend.push_back({stroke, QString::fromStdString(ghost.label)});
        }
    }
    drawing.marks.insert(drawing.marks.begin(), marks.begin(), marks.end());
}

void addPointLegend(Drawing& drawing, const Moment& moment) {
    std::vector<LegendEntry> entries;
    const Dataset& data = *moment.scene.data;
    for (std::size_t i = 0; i < data.classNames.size(); ++i) {
        const auto pointClass = static_cast<ClassIndex>(i);
        entries.push_back({PointLook::of(pointClass), classTitle(data, pointClass)});
    }
    const PointLook positive = PointLook::of(moment.scene.task.positive);
    if (moment.scene.task.heldOutShare > 0) {
        entries.push_back({positive.with(PointLook::Hollow), PlanePicture::tr("held out")});
    }
    if (moment.hasResult() && drawing.ringMistakes) {
        entries.push_back({positive.with(PointLook::Mistaken), PlanePicture::tr("misclassified")});
    }
    drawing.legend.insert(drawing.legend.begin(), entries.begin(), entries.end());
}

/// Formulas and captions name points by number, so a handful of them wear their numbers.
void addPointNumbers(Drawing& drawing, const Scene& scene) {
    constexpr Index mostNumberedPoints = 15;
    const Index count = scene.data->size() <= mostNumberedPoints ? scene.data->size() : 0;
    for (Index row = 0; row < count; ++row) {
        const Point2 position = positionOf(scene, row);
        const bool named = std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
            const auto* ring = std::get_if<RingMark>(&mark);
            const auto* label = std::get_if<LabelMark>(&mark);
            return ring != nullptr ? ring->centre == position && !ring->label.isEmpty()
                                   : label != nullptr && label->position == position;
        });
        if (!named) {
            drawing.add(LabelMark{.position = position,
                                  .label = QStringLiteral("\\mathbf{x}_{%1}").arg(row + 1),
                                  .ink = Ink::Muted,
                                  .quiet = true});
        }
    }
}

void addPointers(Drawing& drawing, const Moment& moment) {
    const Scene& scene = moment.scene;
    if (const std::optional<Index> row =
            moment.hover.point ? scene.data->rowOf(*moment.hover.point) : std::nullopt) {
        drawing.add(RingMark{positionOf(scene, *row),
                             17,
                             {Ink::Text, 1.5},
                             false,
                             QStringLiteral("\\mathbf{x}_{%1}").arg(*row + 1)});
    }
    if (scene.view.probe) {
        drawing.add(RingMark{*scene.view.probe, 11, {Ink::Update, 3}});
        drawing.add(RingMark{*scene.view.probe, 5, {Ink::Update}, true});
    }
}

/// The looks that the frame gives to the rows of the dataset that it was trained on.
std::vector<PointLook> trainedLooks(const Moment& moment, const Drawing& drawing) {
    const Run& run = moment.run();
    std::vector<PointLook> looks(run.inputs.data->size(), PointLook{}.with(PointLook::Faded));
    const auto mark = [&](const Problem& problem, const Mask& mistakes, PointLook base) {
        const bool ringed = drawing.ringMistakes && mistakes.size() > 0;
        for (Index i = 0; i < problem.size(); ++i) {
            looks[problem.rows[i]] = base.with(PointLook::Mistaken, ringed && mistakes[i]);
        }
    };
    mark(*run.training, moment.frame->mistakes, {});
    mark(*run.heldOut, moment.frame->heldOutMistakes, PointLook{}.with(PointLook::Hollow));
    for (std::size_t i = 0; i < drawing.badges.size(); ++i) {
        PointLook& look = looks[run.training->rows[i]];
        look = look.with(drawing.badges[i]);
    }
    return looks;
}

} // namespace

QStringList comparisonFigures(const Moment& moment) {
    if (!moment.hasResult()) {
        return {};
    }
    const auto accuracy = [](const Mask& mistakes) {
        return percentText(1 - mistakes.cast<double>().mean());
    };
    const Frame& frame = *moment.frame;
    const QString score = frame.heldOutMistakes.size() == 0
                              ? PlanePicture::tr("Accuracy: %1").arg(accuracy(frame.mistakes))
                              : PlanePicture::tr("Accuracy: %1, held out %2")
                                    .arg(accuracy(frame.mistakes), accuracy(frame.heldOutMistakes));
    return QStringList{score} + presenterFor(moment.scene, moment.side).facts(moment)
           << PlanePicture::tr("Fit time: %1 ms").arg(numberText(1000 * moment.run().seconds, 2));
}

QString missingResultText(const Moment& moment) {
    if (moment.scene.data->size() == 0) {
        return PlanePicture::tr("No points yet. Click to add one class, and right-click to add the other.");
    }
    return moment.frame && !moment.run().fit ? translated(moment.run().fit.error()) : QString();
}

Picture emptyPlane(const Scene& scene, const Palette& palette) {
    return {.box = *scene.view.box,
            .axes = {.equalScale = scene.view.equalScale,
                     .xTitle = featureTitle(*scene.data, scene.task.features[0]),
                     .yTitle = featureTitle(*scene.data, scene.task.features[1])},
            .palette = palette};
}

Picture planePicture(const Moment& moment) {
    const Scene& scene = moment.scene;
    Picture picture = emptyPlane(scene, moment.palette);
    picture.points = {scene.data, scene.task.features[0], scene.task.features[1]};
    picture.highlightedTerm = moment.hover.term;
    Drawing& drawing = picture.drawing;
    if (moment.hasResult()) {
        drawing = presenterFor(scene, moment.side).draw(moment);
    } else {
        drawing.notice = missingResultText(moment);
    }
    addPointLegend(drawing, moment);
    addGhosts(drawing, scene);
    addPointers(drawing, moment);
    addPointNumbers(drawing, scene);
    if (!scene.view.equalScale) {
        drawing.legend.push_back(
            {Stroke{.width = 0}, PlanePicture::tr("unequal axes: angles are distorted")});
    }
    return picture;
}

std::vector<PointLook> pointLooks(const Moment& moment, const Drawing& drawing,
                                  std::span<const PointId> selection) {
    const Dataset& data = *moment.scene.data;
    std::vector<PointLook> looks(data.size());
    if (moment.frame) {
        std::vector<PointLook> trained = trainedLooks(moment, drawing);
        const std::vector<PointId>& trainedIds = moment.run().inputs.data->ids;
        if (&trainedIds == &data.ids || trainedIds == data.ids) {
            looks = std::move(trained);
        } else {
            // The frame is an edit behind, so its points are matched by id.
            for (std::size_t row = 0, old = 0; row < looks.size() && old < trainedIds.size();) {
                if (data.ids[row] == trainedIds[old]) {
                    looks[row] = trained[old];
                }
                ++(data.ids[row] <= trainedIds[old] ? row : old);
            }
        }
    }
    for (std::size_t row = 0; row < looks.size(); ++row) {
        looks[row].bits |= PointLook::of(data.classes[row]).bits;
    }
    for (const PointId id : selection) {
        PointLook& look = looks[*data.rowOf(id)];
        look = look.with(PointLook::Selected);
    }
    return looks;
}

} // namespace planelab
