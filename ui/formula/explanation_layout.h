#pragma once

#include "ui/formula/explanation.h"
#include "ui/formula/formula.h"

#include <variant>

class QTextLayout;

namespace planelab {

/// An explanation set in a column of a given width, for a widget or any other paint device.
class ExplanationLayout {
public:
    ExplanationLayout(const Explanation& explanation, const Palette& palette, double width);

    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, QPointF topLeft, const QString& highlightedTerm = {}) const;

    /// The id of the innermost term at a position from the top left; empty if there is none.
    QString termAt(QPointF position) const;

private:
    struct Prose {
        std::shared_ptr<const QTextLayout> lines;
        QColor colour;
    };
    struct Block {
        std::variant<Prose, Formula> content;
        double top = 0;
    };

    /// Both give the height of what they add.
    double addFormula(const QString& tex, const Palette& palette, double top);
    double addProse(const Passage& passage, const Palette& palette, double top);

    std::vector<Block> m_blocks;
    QSizeF m_size;
};

} // namespace planelab
