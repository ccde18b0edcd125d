#include "ui/models/all_classes/all_classes_presenter.h"

#include "core/evaluation/all_classes.h"
#include "ui/formula/tex.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

class AllClassesPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(AllClassesPresenter)

public:
    ParameterTable displayOptions() const override { return {}; }

    Drawing draw(const Moment& moment) const override {
        Drawing drawing;
        const auto& members = moment.shown<AllClasses>().models()->members;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Field& lead = moment.frame->surfaces[i];
            drawing.add(FieldRegionMark{.field = lead, .paint = members[i].pointClass, .opacity = 0.15});
            drawing.add(ContourMark{lead, 0, {Ink::Muted, 1.5}});
        }
        for (const OneAgainstRest::Member& member : members) {
            if (const std::optional<Hyperplane> line = ownLine(member)) {
                drawing.add(
                    LineMark{.line = *line, .stroke = {member.pointClass, 3.5}, .term = termOf(member)});
            }
        }
        if (const std::optional<Point2>& probe = moment.scene.view.probe) {
            const ClassIndex winner =
                moment.shown<AllClasses>().models()->predict(probe->transpose()).front();
            drawing.add(LabelMark{*probe, tex::text(classTitle(*moment.scene.data, winner))});
        }
        return drawing;
    }

    Explanation explain(const Moment& moment) const override {
        const auto& members = moment.shown<AllClasses>().models()->members;
        Explanation text{Passage::heading(tr("One against the rest")),
                         Passage::sentence(presenterFor(moment.run().inputs.model->id()).allClassesRule())};
        for (const OneAgainstRest::Member& member : members) {
            if (const std::optional<Hyperplane> line = ownLine(member)) {
                const QString name = tex::text(classTitle(*moment.scene.data, member.pointClass) + ':');
                text.push_back(Passage::formula(tex::term(termOf(member), name) + "\\quad " +
                                                tex::linear(line->w, line->b)));
            }
        }
        return text;
    }

    QStringList stepColumns(const Moment& /*moment*/) const override { return {}; }
    QStringList stepCells(const Moment& /*moment*/, const Classifier& /*state*/) const override { return {}; }

    Ghost ghost(const Moment& moment) const override {
        Ghost ghost{.label = translated(moment.run().inputs.model->title()).toStdString()};
        for (const Field& lead : moment.frame->surfaces) {
            std::ranges::move(contours(lead.grid, *lead.values, 0), std::back_inserter(ghost.curves));
        }
        return ghost;
    }

private:
    static QString termOf(const OneAgainstRest::Member& member) {
        return QStringLiteral("class%1").arg(member.pointClass);
    }

    static std::optional<Hyperplane> ownLine(const OneAgainstRest::Member& member) {
        const Classifier& model = *member.fit.classifier;
        return model.curved() ? std::nullopt : std::optional(model.planes().front().plane);
    }
};

} // namespace

const Presenter& allClassesPresenter() {
    static const AllClassesPresenter presenter;
    return presenter;
}

} // namespace planelab
