#pragma once

#include "ui/panels/panel.h"
#include "ui/plot/picture.h"

namespace planelab {

class PictureView;

/// The model's two measures against the step, with the playhead. A click goes to that step.
class ChartPanel : public Panel {
    Q_OBJECT

public:
    explicit ChartPanel(Workspace& workspace);

protected:
    void present(const Moment& moment) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    Picture chartOf(const Moment& moment, std::span<const std::size_t> measures) const;

    std::array<PictureView*, 2> m_charts{};
    std::shared_ptr<const Trace> m_trace;
    std::array<Polyline, 2> m_curves;
};

/// One measure against the step. Of a long run it keeps the lowest and highest in each short stretch,
/// which at a chart's width looks the same as all of them.
Polyline measureCurve(std::span<const StepSummary> summaries, std::size_t measure);

} // namespace planelab
