#include "ui/models/perceptron/many_runs.h"

#include "core/models/perceptron/perceptron.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/plot/picture_view.h"

#include <QCoreApplication>

#include <algorithm>

namespace planelab {
namespace {

constexpr Seed runCount = 50;

struct ManyRuns {
    std::vector<Ghost> boundaries;
    std::vector<Step> updates; ///< Ascending.
    int converged = 0;
};

std::any studyManyRuns(const Run& run, const std::stop_token& stop) {
    FitRequest request{.problem = run.training, .parameters = run.inputs.parameters, .stop = stop};
    request.parameters.set("picks", std::vector<double>{});
    const Point2 low = run.training->x.colwise().minCoeff();
    const Point2 high = run.training->x.colwise().maxCoeff();
    const Point2 margin = Point2::Constant(0.4 * (high - low).maxCoeff());
    ManyRuns runs;
    for (Seed k = 0; k < runCount; ++k) {
        request.seed = run.inputs.seed + k;
        const Result<Fit> fit = perceptronModel().fit(request);
        if (!fit) {
            return {};
        }
        runs.boundaries.push_back(boundaryOf(*fit->classifier, {low - margin, high + margin}));
        runs.updates.push_back(fit->steps);
        runs.converged += fit->stop == StopReason::Converged ? 1 : 0;
    }
    std::ranges::sort(runs.updates);
    return runs;
}

class ManyRunsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(ManyRunsPanel)

public:
    explicit ManyRunsPanel(Workspace& workspace) : Panel(workspace), m_histogram(new PictureView) {
        m_histogram->setObjectName("histogram");
        m_histogram->setAccessibleName(tr("Histogram of the updates"));
        stack(m_histogram, 1);
        stack(new ExplanationPanel(workspace, explain), 1);
    }

protected:
    void present(const Moment& moment) override {
        Picture picture{.box = {{0, 0}, {10, 10}},
                        .axes = {.equalScale = false,
                                 .wholeX = true,
                                 .wholeY = true,
                                 .xTitle = tr("updates"),
                                 .yTitle = tr("runs")},
                        .palette = moment.palette};
        if (const auto* runs = std::any_cast<ManyRuns>(&moment.study)) {
            addBars(picture, runs->updates);
            picture.drawing.add(LineMark{{Point2(1, 0), -static_cast<double>(moment.run().fit->steps)},
                                         {Ink::Boundary, 2.5}});
            picture.drawing.legend.push_back({Stroke{Ink::Boundary, 2.5}, tr("this run")});
        }
        m_histogram->setPicture(std::move(picture));
    }

private:
    static void addBars(Picture& picture, const std::vector<Step>& updates) {
        const Step width = 1 + updates.back() / 16;
        std::vector<double> counts(updates.back() / width + 1);
        for (const Step count : updates) {
            ++counts[count / width];
        }
        const auto edge = [&](std::size_t bin) {
            return static_cast<double>(width * static_cast<Step>(bin)) - 0.5;
        };
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            picture.drawing.add(PathMark{
                {{edge(bin), 0}, {edge(bin), counts[bin]}, {edge(bin + 1), counts[bin]}, {edge(bin + 1), 0}},
                {Ink::Update, 1.5},
                0.35});
        }
        picture.box = {{edge(0), 0}, {edge(counts.size() + 1), 1.3 * std::ranges::max(counts)}};
    }

    static Explanation explain(const Moment& moment) {
        const auto* runs = std::any_cast<ManyRuns>(&moment.study);
        if (runs == nullptr) {
            return studyPending();
        }
        const bool alike = std::ranges::count(runs->boundaries, runs->boundaries.front()) == runCount;
        Explanation explanation{
            Passage::heading(tr("%1 seeds, %2 converged").arg(runCount).arg(runs->converged)),
            Passage::sentence(
                tr("Updates: from %1 to %2, with a median of %3.")
                    .arg(runs->updates.front())
                    .arg(runs->updates.back())
                    .arg(static_cast<double>(runs->updates[runCount / 2 - 1] + runs->updates[runCount / 2]) /
                             2,
                         0, 'g', 9))};
        if (alike) {
            explanation.push_back(
                Passage::note(tr("Every run ends alike. A random start or a random order sets them apart.")));
        } else if (runs->converged > 1) {
            explanation.push_back(Passage::note(
                tr("The solution is not unique: a run stops at the first boundary that makes no mistake.")));
        } else {
            explanation.push_back(
                Passage::note(tr("Each boundary is just where the step limit caught its run.")));
        }
        return explanation;
    }

    PictureView* m_histogram;
};

} // namespace

PanelSpec manyRunsPanel() {
    return {.id = "many-runs",
            .title = ManyRunsPanel::tr("Runs"),
            .make = [](Workspace& workspace) { return new ManyRunsPanel(workspace); },
            .tall = true,
            .study = studyManyRuns};
}

void addManyRuns(Drawing& drawing, const Moment& moment) {
    const auto* runs = std::any_cast<ManyRuns>(&moment.study);
    if (runs == nullptr) {
        return;
    }
    const Stroke stroke{Ink::Update, 1, Qt::SolidLine, 0.5};
    std::vector<Mark> marks;
    for (const Ghost& boundary : runs->boundaries) {
        addBoundary(marks, boundary, stroke);
    }
    drawing.marks.insert(drawing.marks.begin(), marks.begin(), marks.end());
    drawing.legend.push_back({Stroke{Ink::Update, 1.5}, ManyRunsPanel::tr("other seeds")});
}

} // namespace planelab
