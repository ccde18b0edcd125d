#include "ui/plot/axes.h"

#include "ui/style/fonts.h"

#include <qcustomplot.h>

namespace planelab {
namespace {

constexpr double tickTextSize = 14;
constexpr double titleTextSize = 15;

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
double roundStep(double least) {
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= least) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

QString tickText(double tick, double step) {
    if (std::abs(tick) < step / 2) {
        return QStringLiteral("0");
    }
    const int digits = static_cast<int>(std::floor(std::log10(std::abs(tick)) + 1e-9) -
                                        std::floor(std::log10(step) + 1e-9)) +
                       1;
    return QString::number(tick, 'g', std::max(digits, 7))
        .replace("e-0", "e-")
        .replace("e+0", "e")
        .replace("-", "−");
}

/// The width of the longest tick text near the ends of a range.
double tickTextWidth(double low, double high, double step, const QFontMetricsF& metrics) {
    qsizetype length = 0;
    for (const double end : {low, low + step, high - step, high}) {
        length = std::max(length, tickText(std::round(end / step) * step, step).size());
    }
    return static_cast<double>(length) * metrics.horizontalAdvance('0');
}

class FixedStepTicker : public QCPAxisTicker {
public:
    explicit FixedStepTicker(double step) : m_step(step) {}

protected:
    double getTickStep(const QCPRange& /*range*/) override { return m_step; }
    int getSubTickCount(double /*tickStep*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return tickText(tick, m_step);
    }

private:
    double m_step;
};

QMargins axesMargins(const Picture& picture, QRect frame) {
    if (!picture.axes.visible) {
        return {};
    }
    const double scale = picture.palette.scale;
    const QFontMetricsF ticks(textFont(tickTextSize * scale));
    const double title = QFontMetricsF(textFont(titleTextSize * scale)).height();
    const Box& box = picture.box;
    const double step = roundStep(box.extent().y() * 45 * scale / std::max(frame.height(), 1));
    // At least four figures wide, so that the plane keeps its place while the view pans.
    const double tickWidth =
        std::max(tickTextWidth(box.low.y(), box.high.y(), step, ticks), 4 * ticks.horizontalAdvance('0'));
    return {qRound(tickWidth + 9 * scale + (picture.axes.yTitle.isEmpty() ? 0 : title)), qRound(9 * scale),
            qRound(12 * scale),
            qRound(ticks.height() + 5 * scale + (picture.axes.xTitle.isEmpty() ? 0 : title + 3 * scale))};
}

void styleAxis(QCPAxis& axis, const Palette& palette) {
    const QPen frame(withOpacity(palette.colour(Ink::Muted), 0.7), 1);
    axis.setVisible(true);
    axis.setBasePen(frame);
    axis.setTickPen(Qt::NoPen);
    axis.setNumberFormat("g");
    axis.setTickLabelFont(figureFont(textFont(tickTextSize * palette.scale)));
    axis.setTickLabelColor(palette.colour(Ink::Muted));
    axis.setTickLabelPadding(qRound(4 * palette.scale));
    axis.setLabelFont(textFont(titleTextSize * palette.scale));
    axis.setLabelColor(palette.colour(Ink::Text));
    axis.setLabelPadding(axis.orientation() == Qt::Vertical ? qRound(3 * palette.scale) : 0);
    axis.grid()->setPen(QPen(palette.colour(Ink::Grid), 1));
    axis.grid()->setZeroLinePen(QPen(withOpacity(palette.colour(Ink::Muted), 0.45), 1));
}

} // namespace

Viewport layOutAxes(const Picture& picture, QRect frame) {
    const QRect inner = frame.marginsRemoved(axesMargins(picture, frame));
    // QCustomPlot puts the lowest value on the last row of pixels, not below it.
    Viewport viewport{
        QRectF(inner.left(), inner.top() - 1, std::max(inner.width(), 1), std::max(inner.height(), 1)),
        picture.box};
    if (picture.axes.equalScale) {
        const Point2 half =
            Point2(viewport.area.width(), viewport.area.height()) * viewport.unitsPerPixel().maxCoeff() / 2;
        viewport.box = {picture.box.centre() - half, picture.box.centre() + half};
    }

    const double scale = picture.palette.scale;
    const Point2 unit = viewport.unitsPerPixel();
    const double xTextWidth =
        tickTextWidth(viewport.box.low.x(), viewport.box.high.x(), roundStep(45 * scale * unit.x()),
                      QFontMetricsF(textFont(tickTextSize * scale)));
    const double xStep = roundStep(std::max(45 * scale, xTextWidth + 16 * scale) * unit.x());
    const double yStep = picture.axes.equalScale ? xStep : roundStep(32 * scale * unit.y());
    viewport.gridStep = {picture.axes.wholeX ? std::max(xStep, 1.0) : xStep,
                         picture.axes.wholeY ? std::max(yStep, 1.0) : yStep};
    return viewport;
}

/// Never shown. Drawing it straight onto the caller's painter skips QCustomPlot's own buffers,
/// which saves two passes over every pixel and follows the screen's pixel ratio by itself.
class AxesPainter::Plot : public QCustomPlot {
public:
    using QCustomPlot::draw;
};

AxesPainter::AxesPainter() : m_plot(std::make_unique<Plot>()) {
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMinimumSize(0, 0);
    m_plot->setPlottingHint(QCP::phCacheLabels, false);
    m_plot->xAxis2->setTicks(false);
    m_plot->yAxis2->setTicks(false);
}

AxesPainter::~AxesPainter() = default;

void AxesPainter::paint(Canvas& canvas, const Picture& picture, QRect frame, const Viewport& viewport) {
    if (!picture.axes.visible) {
        return;
    }
    for (QCPAxis* axis : m_plot->axisRect()->axes()) {
        const Index index = axis->orientation() == Qt::Horizontal ? 0 : 1;
        styleAxis(*axis, picture.palette);
        axis->setRange(viewport.box.low[index], viewport.box.high[index]);
        axis->setTicker(QSharedPointer<FixedStepTicker>::create(viewport.gridStep[index]));
    }
    m_plot->xAxis->setLabel(picture.axes.xTitle);
    m_plot->yAxis->setLabel(picture.axes.yTitle);
    m_plot->axisRect()->setMargins(axesMargins(picture, frame));
    m_plot->setViewport(frame);
    m_plot->draw(&canvas.plotPainter());
}

} // namespace planelab
