#include "ui/formula/formula.h"

#include "ui/formula/typesetter.h"

#include <QPainter>

namespace planelab {
namespace {

QRectF withMargin(const tex::TermArea& term, double margin) {
    return term.rectangle.adjusted(-margin, -margin, margin, margin);
}

} // namespace

Formula::Formula(const QString& tex, const Palette& palette, double pixelSize, double width)
    : m_palette(palette), m_termMargin(0.12 * pixelSize) {
    const tex::Style style{.baseSize = pixelSize};
    tex::Typesetter typesetter;
    tex::Box box = tex::stacked(typesetter.rows(tex, style), width, style);
    if (box.width > width) {
        // Shrinking makes room on the other lines too, so they may need fewer breaks.
        box = tex::stacked(typesetter.rows(tex, style), box.width, style);
        m_shrink = std::min(1.0, std::max(width, 1.0) / box.width);
    }
    m_wellFormed = typesetter.understoodAll();
    m_box = std::make_shared<const tex::Box>(std::move(box));
}

QSizeF Formula::size() const {
    return m_shrink * QSizeF(m_box->width, m_box->descent);
}

void Formula::paint(QPainter& painter, QPointF topLeft, const QString& highlightedTerm) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(topLeft);
    painter.scale(m_shrink, m_shrink);
    for (const tex::TermArea& term : m_box->terms) {
        if (!term.id.isEmpty() && term.id == highlightedTerm) {
            QPainterPath patch;
            patch.addRoundedRect(withMargin(term, m_termMargin), 2 * m_termMargin, 2 * m_termMargin);
            painter.fillPath(patch, withOpacity(m_palette.colour(Ink::Highlight), 0.55));
        }
    }
    m_box->paint(painter, m_palette);
    painter.restore();
}

QString Formula::termAt(QPointF position) const {
    for (const tex::TermArea& term : m_box->terms) {
        if (withMargin(term, m_termMargin).contains(position / m_shrink)) {
            return term.id;
        }
    }
    return {};
}

} // namespace planelab
