#pragma once

#include "ui/formula/glyphs.h"
#include "ui/style/palette.h"

#include <QPainterPath>

#include <variant>
#include <vector>

class QPainter;

namespace planelab::tex {

/// How the part of a formula in hand is set.
struct Style {
    enum class Level { Display, Text, Script, ScriptScript };

    double baseSize = 19;
    Level level = Level::Display;
    Ink ink = Ink::Text;
    std::optional<Face> face; ///< Empty for italic letters and upright figures.

    /// The size of the letters: a whole number of pixels.
    double em() const;

    /// The height of fraction bars and minus signs over the baseline.
    double axis() const { return 0.253 * em(); }

    double ruleWidth() const { return 0.058 * em(); }
    bool isScript() const { return level >= Level::Script; }
    Style at(Level other) const { return {baseSize, other, ink, face}; }
    Style script() const { return at(isScript() ? Level::ScriptScript : Level::Script); }
};

/// One thing to draw: a glyph by its index, text that needs a fallback font, or a filled outline.
struct Mark {
    std::variant<quint32, QString, QPainterPath> shape;
    QPointF position;
    Ink ink = Ink::Text;
    Face face = Face::Upright;
    int pixelSize = 0;
};

/// Where a \term lies.
struct TermArea {
    QString id;
    int occurrence = 0; ///< Tells apart terms with the same id.
    QRectF rectangle;
};

/// Finished type. The origin is the left end of the baseline, and y runs down.
struct Box {
    double width = 0;
    double ascent = 0;
    double descent = 0;
    double overhang =
        0; ///< How much of the width is the lean of an italic letter, which a subscript tucks under.
    std::vector<Mark> marks;
    std::vector<TermArea> terms; ///< Inner terms come before those around them.

    double height() const { return ascent + descent; }

    /// Puts another box's origin at `position`, and grows to hold it.
    void place(Box other, QPointF position);
    void append(Box other) { place(std::move(other), {width, 0}); }

    void paint(QPainter& painter, const Palette& palette) const;
};

Box textBox(QStringView text, Face face, const Style& style);
Box outlineBox(const QPainterPath& outline, const Style& style);

} // namespace planelab::tex
