#include "ui/evaluation/shaded_cell.h"

#include <QPainter>

#include <cmath>

namespace planelab {

void paintShadedCell(QPainter& painter, const QRectF& cell, const QString& text, Ink ink, double strength,
                     const Palette& palette) {
    const double opacity = std::lerp(0.06, 1.0, strength);
    painter.fillRect(cell.toRect().adjusted(0, 0, -1, -1), withOpacity(palette.colour(ink), opacity));
    const double grey =
        std::lerp(qGray(palette.colour(Ink::Paper).rgb()), qGray(palette.colour(ink).rgb()), opacity);
    painter.setPen(grey < 135 ? Qt::white : Qt::black);
    if (painter.fontMetrics().horizontalAdvance(text) < cell.width()) {
        painter.drawText(cell.adjusted(0, 0, -1, -1), Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void paintCaption(QPainter& painter, const QRectF& room, const QString& text) {
    painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
}

void paintSideCaption(QPainter& painter, const QRectF& room, const QString& text) {
    painter.save();
    painter.translate(room.bottomLeft());
    painter.rotate(-90);
    paintCaption(painter, {QPointF(), room.size().transposed()}, text);
    painter.restore();
}

} // namespace planelab
