#pragma once

#include "core/data/dataset.h"

#include <QColor>

namespace planelab {

enum class Theme { Light, Dark, HighContrast };

/// What a colour means. A term in a formula takes the ink of the thing that it measures on the plot.
enum class Ink {
    Paper,
    Text,
    Muted,
    Grid,
    Positive, ///< The positive class, and what belongs to it.
    Negative,
    Boundary,
    Normal,  ///< The weight vector.
    Mistake, ///< Misclassified points, slacks and losses.
    Update,  ///< The point in use, and the change that it makes.
    Highlight,
};

/// The colours and sizes in force for one picture.
struct Palette {
    Theme theme = Theme::Light;
    double scale = 1; ///< Multiplies every text size, line width and marker size.
    ClassIndex positiveClass = 0;
    std::optional<ClassIndex> negativeClass = 1; ///< Empty where several classes are negative together.

    QColor colour(Ink ink) const;
    QColor classColour(ClassIndex pointClass) const;

    /// As colour(), but with enough contrast against the paper for thin letters.
    QColor textColour(Ink ink) const;

    bool operator==(const Palette&) const = default;
};

QColor withOpacity(QColor colour, double opacity);

} // namespace planelab
