#include "ui/plot/captions.h"

#include "ui/plot/mark_painter.h"
#include "ui/style/fonts.h"

#include <algorithm>

namespace planelab {
namespace {

void paintCard(QPainter& painter, QRectF card, const Palette& palette, QColor border) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, palette.scale));
    painter.setBrush(withOpacity(palette.colour(Ink::Paper), 0.92));
    painter.drawRoundedRect(card, 5 * palette.scale, 5 * palette.scale);
}

/// The first of the shifts that leaves least hidden.
QPointF freestShift(QRectF card, std::initializer_list<QPointF> shifts, const LabelPlacer& taken) {
    return std::ranges::min(shifts, {}, [&](QPointF shift) { return taken.cost(card.translated(shift)); });
}

void paintSample(QPainter& painter, QRectF cell, const LegendEntry& entry, const Palette& palette) {
    if (const auto* look = std::get_if<PointLook>(&entry.sample)) {
        paintMarker(painter, cell.center(), *look, look->has(PointLook::Mistaken) ? 4.5 : 6, palette);
    } else {
        Stroke stroke = std::get<Stroke>(entry.sample);
        stroke.width = std::min(stroke.width, stroke.style == Qt::SolidLine ? 4.0 : 2.0);
        painter.setPen(penFor(stroke, palette));
        painter.drawLine(QLineF(cell.left(), cell.center().y(), cell.right(), cell.center().y()));
    }
}

constexpr double legendSampleWidth = 20;
constexpr double legendTextStart = 24;

struct LegendLayout {
    std::vector<std::pair<QRectF, QString>> cells;
    QRectF card;
    double hidden = 0;
};

/// In rows that wrap at a share of the width, in the corner where it hides least.
LegendLayout layOutLegend(QRectF area, double widthShare, const std::vector<LegendEntry>& entries,
                          const QFontMetricsF& metrics, double unit, const LabelPlacer& taken) {
    const QRectF room = area.adjusted(13 * unit, 9 * unit, -13 * unit, 0);
    LegendLayout layout;
    QPointF next = room.topLeft();
    for (const LegendEntry& entry : entries) {
        const QString text = metrics.elidedText(entry.text.simplified(), Qt::ElideRight,
                                                std::min(260 * unit, room.width() - legendTextStart * unit));
        const QSizeF size(legendTextStart * unit + metrics.horizontalAdvance(text), 22 * unit);
        if (next.x() + size.width() > room.left() + widthShare * room.width() && next.x() > room.left()) {
            next = {room.left(), next.y() + size.height()};
        }
        layout.card |= layout.cells.emplace_back(QRectF(next, size), text).first;
        next.rx() += size.width() + 12 * unit;
    }
    layout.card.adjust(-6 * unit, -2 * unit, 7 * unit, 2 * unit);
    const QPointF far = area.bottomRight() - layout.card.bottomRight() - QPointF(7, 7) * unit;
    const QPointF shift = freestShift(layout.card, {{}, {far.x(), 0}, {0, far.y()}, far}, taken);
    layout.card.translate(shift);
    for (auto& [cell, text] : layout.cells) {
        cell.translate(shift);
    }
    layout.hidden = taken.cost(layout.card);
    return layout;
}

} // namespace

QRectF paintLegend(QPainter& painter, QRectF area, const std::vector<LegendEntry>& entries,
                   const Palette& palette, const LabelPlacer& taken) {
    if (entries.empty()) {
        return {};
    }
    const double unit = palette.scale;
    painter.setFont(textFont(14 * unit));
    const QFontMetricsF metrics(painter.font());
    LegendLayout layout = layOutLegend(area, 1, entries, metrics, unit, taken);
    // Where a strip hides points at both the top and the bottom, a column may find a free corner.
    if (layout.hidden > 0) {
        LegendLayout column = layOutLegend(area, 0, entries, metrics, unit, taken);
        if (column.hidden == 0 && column.card.height() < area.height() / 2) {
            layout = std::move(column);
        }
    }
    paintCard(painter, layout.card, palette, palette.colour(Ink::Grid));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto& [cell, text] = layout.cells[i];
        paintSample(painter, QRectF(cell.topLeft(), QSizeF(legendSampleWidth * unit, cell.height())),
                    entries[i], palette);
        painter.setPen(palette.colour(Ink::Text));
        painter.drawText(
            QPointF(cell.left() + legendTextStart * unit, cell.center().y() + metrics.capHeight() / 2), text);
    }
    return layout.card;
}

QRectF paintNotice(QPainter& painter, QRectF area, const QString& sentence, const Palette& palette,
                   const LabelPlacer& taken) {
    if (sentence.isEmpty()) {
        return {};
    }
    const double unit = palette.scale;
    painter.setFont(textFont((area.width() < 500 * unit ? 14 : 17) * unit));
    const QRectF room = area.adjusted(22 * unit, 0, -22 * unit, -17 * unit);
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    QRectF card =
        painter.boundingRect(room, flags, sentence).adjusted(-12 * unit, -6 * unit, 12 * unit, 6 * unit);
    const QPointF top(0, area.top() + 42 * unit - card.top());
    const QPointF left(area.left() + 7 * unit - card.left(), 0);
    const QPointF shift = freestShift(card, {{}, left, -left, top, top + left, top - left, top / 2}, taken);
    card.translate(shift);
    paintCard(painter, card, palette, palette.colour(Ink::Muted));
    painter.setPen(palette.colour(Ink::Text));
    painter.drawText(room.translated(shift), flags, sentence);
    return card;
}

} // namespace planelab
