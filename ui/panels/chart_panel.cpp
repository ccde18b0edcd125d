#include "ui/panels/chart_panel.h"

#include "ui/plot/picture_view.h"
#include "ui/style/wording.h"

#include <cmath>

namespace planelab {
namespace {

constexpr std::size_t chartStretches = 120;

} // namespace

Polyline measureCurve(std::span<const StepSummary> summaries, std::size_t measure) {
    const std::size_t stretch = 1 + summaries.size() / chartStretches;
    Polyline curve;
    for (std::size_t first = 0; first < summaries.size(); first += stretch) {
        std::optional<std::size_t> lowest;
        std::optional<std::size_t> highest;
        const auto valueAt = [&](std::size_t step) { return summaries[step].measures[measure]; };
        for (std::size_t step = first; step < std::min(first + stretch, summaries.size()); ++step) {
            if (std::isfinite(valueAt(step))) {
                lowest = lowest && valueAt(*lowest) < valueAt(step) ? *lowest : step;
                highest = highest && valueAt(*highest) >= valueAt(step) ? *highest : step;
            }
        }
        if (lowest) {
            for (const std::size_t step : {std::min(*lowest, *highest), std::max(*lowest, *highest)}) {
                curve.emplace_back(static_cast<double>(step), valueAt(step));
            }
        }
    }
    curve.erase(std::ranges::unique(curve).begin(), curve.end());
    return curve;
}

ChartPanel::ChartPanel(Workspace& workspace) : Panel(workspace) {
    for (PictureView*& chart : m_charts) {
        chart = new PictureView;
        chart->setObjectName("chart");
        chart->setAccessibleName(tr("Chart of the training"));
        chart->setMinimumHeight(70);
        stack(chart, 1);
        connect(chart, &PictureView::pointedAt, this, [&workspace](const Point2& position) {
            workspace.player().seek(std::llround(position.x()));
        });
    }
}

void ChartPanel::present(const Moment& moment) {
    // In a drag a direct solver has no steps yet, and the last chart stays.
    if (const auto& trace = moment.run().trace; trace && trace != m_trace) {
        m_trace = trace;
        m_curves = {measureCurve(trace->summaries(), 0), measureCurve(trace->summaries(), 1)};
    }
    if (!m_trace) {
        return;
    }
    // A solver's measures are its primal and dual objectives, which are to be seen meeting.
    constexpr std::array<std::size_t, 2> both{0, 1};
    const bool together = moment.run().inputs.model->solvesDirectly();
    m_charts[0]->setPicture(chartOf(moment, std::span(both).first(together ? 2 : 1)));
    m_charts[1]->setVisible(!together);
    if (!together) {
        m_charts[1]->setPicture(chartOf(moment, std::span(both).last(1)));
    }
}

Picture ChartPanel::chartOf(const Moment& moment, std::span<const std::size_t> measures) const {
    const auto steps = static_cast<double>(std::max<Step>(m_trace->steps(), 1));
    const Step step = moment.frame->step.value_or(m_trace->steps());
    Picture picture{.axes = {.equalScale = false, .wholeX = true, .wholeY = true}, .palette = moment.palette};
    picture.drawing.add(LineMark{{Point2(1, 0), -static_cast<double>(step)}, {Ink::Muted, 1.5}});
    double top = 0;
    for (const std::size_t measure : measures) {
        const Ink ink = measure == 0 ? Ink::Update : measures.size() > 1 ? Ink::Normal : Ink::Mistake;
        const Stroke stroke{ink, m_curves[measure].size() > 100 ? 1.0 : 2.0};
        picture.drawing.add(PathMark{m_curves[measure], stroke});
        QString name = translated(moment.run().inputs.model->measures()[measure]);
        if (const double now = m_trace->summaries()[step].measures[measure]; std::isfinite(now)) {
            picture.drawing.add(RingMark{Point2(static_cast<double>(step), now), 5, stroke, true});
            name = tr("%1: %2").arg(name, numberText(now));
        }
        picture.drawing.legend.push_back({Stroke{ink}, name});
        for (const Point2& point : m_curves[measure]) {
            top = std::max(top, point.y());
            picture.axes.wholeY = picture.axes.wholeY && point.y() == std::trunc(point.y());
        }
    }
    top = top > 0 ? top : 1;
    // The legend has a row for each curve, and must lie above them.
    const double legend = (16 + 22 * static_cast<double>(measures.size())) * moment.palette.scale;
    const double height = m_charts[0]->height() - 32 * moment.palette.scale;
    const double share = std::clamp(legend / std::max(height, 1.0), 0.1, 0.7);
    picture.box = {{-0.03 * steps, -0.08 * top}, {1.03 * steps, 1.08 * top / (1 - share)}};
    return picture;
}

} // namespace planelab
