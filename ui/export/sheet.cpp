#include "ui/export/sheet.h"

#include "ui/formula/explanation_layout.h"
#include "ui/models/presenter.h"
#include "ui/style/fonts.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSvgGenerator>

#include <algorithm>

namespace planelab {
namespace {

/// A page cannot scroll, so what stands beside the plot shrinks by this factor until it fits.
constexpr double shrinkToFitStep = 0.92;

/// Qt names only the first of a font's families, which leaves viewers to pick Japanese forms for Chinese
/// text. It also leaves an empty element for each run of glyphs, and passes on characters that XML forbids.
QByteArray mendedSvg(const QByteArray& svg) {
    static const QRegularExpression family(R"~(font-family="([^"]*)")~");
    static const QRegularExpression emptyText("<text [^>]*></text>\n");
    static const QRegularExpression forbidden(R"([\x{0}-\x{8}\x{B}\x{C}\x{E}-\x{1F}\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(svg)
        .remove(emptyText)
        .remove(forbidden)
        .replace(family, R"(font-family="\1, Noto Sans CJK SC, PingFang SC, Microsoft YaHei, sans-serif")")
        .toUtf8();
}

} // namespace

Sheet::Sheet(const Scene& scene, const FigureOptions& options, bool hasTimeline)
    : m_size(options.size), m_panel(options.panel), m_figure({}, m_size) {
    Palette palette = options.palette;
    const double zoom = std::min(m_size.width() / 1024.0, m_size.height() / 620.0);
    palette.scale *= std::max(zoom, std::min(1.0, 1.6 * zoom));
    if (hasTimeline) {
        m_figure.setHeight(m_size.height() - qRound(34 * palette.scale));
        m_timeline = {QPoint(0, m_figure.height()), QPoint(m_size.width() - 1, m_size.height() - 1)};
    }
    if (options.formulas || options.panel) {
        const int width = std::min(qRound(370 * palette.scale), 2 * m_size.width() / 5);
        m_figure.setWidth(m_size.width() - width);
        m_beside =
            QRect(m_figure.width(), 0, width, m_figure.height()) - QMargins(12, 12, 12, 12) * palette.scale;
    }
    m_view = FigureView::of(scene, m_figure.size(), palette);
}

QImage Sheet::image(std::span<const Moment> moments, Timeline timeline) {
    QImage image(m_size, QImage::Format_RGB32);
    paint(image, Canvas::Medium::Pixels, moments, timeline);
    return image;
}

QByteArray Sheet::vectors(std::span<const Moment> moments, VectorFormat format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == VectorFormat::Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator(QStringLiteral("Planelab"));
        pdf.setResolution(72); // A pixel is a point.
        pdf.setPageSize(QPageSize(m_size, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paint(pdf, Canvas::Medium::Vectors, moments, {});
        return buffer.data();
    }
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(m_size);
    svg.setViewBox(QRect({}, m_size));
    svg.setTitle(QStringLiteral("Planelab"));
    svg.setDescription({});
    paint(svg, Canvas::Medium::Vectors, moments, {});
    return mendedSvg(buffer.data());
}

void Sheet::paint(QPaintDevice& device, Canvas::Medium medium, std::span<const Moment> moments,
                  Timeline timeline) {
    Canvas canvas(&device, medium);
    paint(canvas, moments);
    if (!m_timeline.isEmpty()) {
        paintTimeline(canvas.painter(), timeline);
    }
}

void Sheet::paint(Canvas& canvas, std::span<const Moment> moments) {
    canvas.painter().fillRect(QRect({}, m_size), m_view.palette.colour(Ink::Paper));
    m_painter.paint(canvas, m_figure, moments);
    if (m_panel) {
        paintPanel(canvas.painter());
    } else if (!m_beside.isEmpty() && moments.front().hasResult()) {
        paintFormulas(canvas.painter(), moments.front());
    }
}

void Sheet::paintFormulas(QPainter& painter, const Moment& moment) const {
    const Explanation explanation = presenterFor(moment.scene).explain(moment);
    Palette palette = moment.palette;
    ExplanationLayout layout(explanation, palette, m_beside.width());
    while (layout.size().height() > m_beside.height() && palette.scale > 0.1) {
        palette.scale *= shrinkToFitStep;
        layout = {explanation, palette, static_cast<double>(m_beside.width())};
    }
    layout.paint(painter, m_beside.topLeft());
}

void Sheet::paintPanel(QPainter& painter) const {
    const QList<QScrollArea*> areas = m_panel->findChildren<QScrollArea*>();
    for (QScrollArea* area : areas) {
        area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    double scale = m_view.palette.scale;
    for (;; scale *= shrinkToFitStep) {
        m_panel->resize(m_beside.size() / scale);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const auto fits = [](const QScrollArea* area) {
            return !area->isVisible() || area->verticalScrollBar()->maximum() == 0;
        };
        if (std::ranges::all_of(areas, fits) || scale < m_view.palette.scale / 3) {
            break;
        }
    }
    painter.save();
    painter.translate(m_beside.topLeft());
    painter.scale(scale, scale);
    m_panel->render(&painter);
    painter.restore();
}

void Sheet::paintTimeline(QPainter& painter, Timeline timeline) const {
    const Palette& palette = m_view.palette;
    const auto caption = [&](Step step) {
        return QCoreApplication::translate("Sheet", "Step %1 of %2").arg(step).arg(timeline.steps);
    };
    const QRectF room = m_timeline - QMargins(14, 0, 14, 4) * palette.scale;
    painter.setFont(textFont(16 * palette.scale, QFont::DemiBold));
    painter.setPen(palette.colour(Ink::Text));
    painter.drawText(room, Qt::AlignVCenter, caption(timeline.step));
    const double left =
        room.left() + painter.fontMetrics().horizontalAdvance(caption(timeline.steps)) + 14 * palette.scale;
    QRectF track(left, room.center().y() - 2 * palette.scale, room.right() - left, 5 * palette.scale);
    painter.fillRect(track.toRect(), palette.colour(Ink::Grid));
    track.setWidth(track.width() * static_cast<double>(timeline.step) /
                   static_cast<double>(std::max<Step>(timeline.steps, 1)));
    painter.fillRect(track.toRect(), palette.colour(Ink::Update));
}

} // namespace planelab
