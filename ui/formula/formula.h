#pragma once

#include "ui/style/palette.h"

#include <QPointF>
#include <QSizeF>
#include <QString>

#include <limits>
#include <memory>

class QPainter;

namespace planelab {

namespace tex {
struct Box;
}

/// One typeset formula, in the subset of TeX that docs/formulas.md lists. It is cheap to copy.
class Formula {
public:
    /// `pixelSize` is final: the palette gives only the colours. What is wider than `width` breaks or
    /// shrinks.
    Formula(const QString& tex, const Palette& palette, double pixelSize,
            double width = std::numeric_limits<double>::infinity());

    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft, const QString& highlightedTerm = {}) const;

    /// The id of the innermost term at a position from the top left; empty if there is none.
    QString termAt(QPointF position) const;

    /// False if the source has an unknown command or ink, or something left open.
    bool isWellFormed() const { return m_wellFormed; }

private:
    std::shared_ptr<const tex::Box> m_box;
    Palette m_palette;
    double m_termMargin;
    double m_shrink = 1;
    bool m_wellFormed = true;
};

} // namespace planelab
