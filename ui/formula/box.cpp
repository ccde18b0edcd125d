#include "ui/formula/box.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

namespace planelab::tex {
namespace {

Box fallbackTextBox(const QString& text, Face face, const Style& style) {
    const int size = qRound(style.em());
    return {.width = QFontMetricsF(mathsFont(face, size)).horizontalAdvance(text),
            .ascent = 0.86 * size,
            .descent = 0.22 * size,
            .marks = {{text, {}, style.ink, face, size}}};
}

} // namespace

double Style::em() const {
    // Scripts are larger than TeX's 70% and 50%, for the back row.
    constexpr std::array<double, 4> shares{1, 1, 0.74, 0.62};
    return std::max(1.0, std::round(baseSize * shares[static_cast<std::size_t>(level)]));
}

void Box::place(Box other, QPointF position) {
    width = std::max(width, position.x() + other.width);
    ascent = std::max(ascent, other.ascent - position.y());
    descent = std::max(descent, other.descent + position.y());
    for (Mark& mark : other.marks) {
        mark.position += position;
        marks.push_back(std::move(mark));
    }
    for (TermArea& term : other.terms) {
        term.rectangle.translate(position);
        terms.push_back(std::move(term));
    }
}

void Box::paint(QPainter& painter, const Palette& palette) const {
    struct Run {
        QList<quint32> indexes;
        QList<QPointF> positions;
    };
    std::map<std::tuple<Face, int, Ink>, Run> runs;
    for (const Mark& mark : marks) {
        if (const auto* index = std::get_if<quint32>(&mark.shape)) {
            Run& run = runs[{mark.face, mark.pixelSize, mark.ink}];
            run.indexes << *index;
            run.positions << mark.position;
        } else if (const auto* text = std::get_if<QString>(&mark.shape)) {
            painter.setPen(palette.textColour(mark.ink));
            painter.setFont(mathsFont(mark.face, mark.pixelSize));
            painter.drawText(mark.position, *text);
        } else {
            painter.fillPath(std::get<QPainterPath>(mark.shape).translated(mark.position),
                             palette.textColour(mark.ink));
        }
    }
    for (const auto& [key, run] : runs) {
        const auto [face, pixelSize, ink] = key;
        QGlyphRun glyphs;
        glyphs.setRawFont(QRawFont::fromFont(mathsFont(face, pixelSize)));
        glyphs.setGlyphIndexes(run.indexes);
        glyphs.setPositions(run.positions);
        painter.setPen(palette.textColour(ink));
        painter.drawGlyphRun({}, glyphs);
    }
}

Box textBox(QStringView text, Face face, const Style& style) {
    const double em = style.em();
    Box box;
    for (const QChar character : text) {
        // The font's plain bar is shorter than its brackets.
        const Glyph& glyph = glyphOf(character == u'|' ? u'∣' : character, face);
        if (glyph.index == 0) {
            return fallbackTextBox(text.toString(), face, style);
        }
        if (box.marks.empty()) {
            box.width = std::max(0.0, -em * glyph.bounds.left()); // The tail of an italic f or j.
        }
        box.marks.push_back({glyph.index, {box.width, 0}, style.ink, face, qRound(em)});
        box.width += em * glyph.advance;
        box.ascent = std::max(box.ascent, -em * glyph.bounds.top());
        box.descent = std::max(box.descent, em * glyph.bounds.bottom());
        box.overhang = std::max(0.0, em * (glyph.bounds.right() - glyph.advance));
    }
    box.width += box.overhang;
    return box;
}

Box outlineBox(const QPainterPath& outline, const Style& style) {
    const QRectF bounds = outline.boundingRect();
    return {.width = bounds.right(),
            .ascent = -bounds.top(),
            .descent = bounds.bottom(),
            .marks = {{outline, {}, style.ink}}};
}

} // namespace planelab::tex
