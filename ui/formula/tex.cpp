#include "ui/formula/tex.h"

#include "ui/formula/symbols.h"
#include "ui/style/wording.h"

#include <QStringList>

#include <cmath>

namespace planelab::tex {
namespace {

/// The indices that are shown of `count`, with an empty one for the dots.
std::vector<std::optional<Index>> shownIndices(Index count, Index most) {
    std::vector<std::optional<Index>> shown;
    shown.reserve(most);
    for (Index index = 0; index < (count <= most ? count : most - 2); ++index) {
        shown.emplace_back(index);
    }
    if (count > most) {
        shown.insert(shown.end(), {std::nullopt, count - 1});
    }
    return shown;
}

} // namespace

QString number(double value, int digits) {
    return numberText(value, digits);
}

QString factor(double value) {
    const QString digits = number(value);
    return value < 0 || digits.contains(u'e') ? '(' + digits + ')' : digits;
}

QString vector(const Vector& values) {
    return vectorText(values);
}

QString matrix(const Matrix& values) {
    constexpr Index mostRows = 10;
    constexpr Index mostColumns = 6;
    QStringList rows;
    for (const auto row : shownIndices(values.rows(), mostRows)) {
        QStringList cells;
        for (const auto column : shownIndices(values.cols(), mostColumns)) {
            cells << (row && column ? number(values(*row, *column))
                                    : QString(row      ? "\\cdots"
                                              : column ? "\\vdots"
                                                       : "\\ddots"));
        }
        rows << cells.join(" & ");
    }
    return "\\begin{bmatrix} " + rows.join(" \\\\ ") + " \\end{bmatrix}";
}

QString slot(double value, int width) {
    return QStringLiteral("\\slot{%1}{%2}").arg(QString::number(width), number(value));
}

QString ink(Ink colour, const QString& source) {
    return QStringLiteral("\\ink{%1}{%2}").arg(inkName(colour), source);
}

QString term(const QString& id, const QString& source) {
    return QStringLiteral("\\term{%1}{%2}").arg(id, source);
}

QString text(const QString& plain) {
    QString source = "\\text{";
    for (const QChar character : plain) {
        source += escaped(character);
    }
    return source + '}';
}

QString linear(const Vector& w, double b, const QStringList& variables) {
    QString source;
    const auto add = [&source](double coefficient, const QString& variable) {
        if (coefficient == 0) {
            return;
        }
        const QString sign = coefficient < 0 ? "−" : "+";
        source += !source.isEmpty() ? ' ' + sign + ' ' : coefficient < 0 ? sign : QString();
        const QString size = number(std::abs(coefficient));
        source += size == "1" && !variable.isEmpty() ? variable : size + variable;
    };
    for (Index feature = 0; feature < w.size(); ++feature) {
        add(w[feature], variables.value(feature, QString(feature < 9 ? "x_%1" : "x_{%1}").arg(feature + 1)));
    }
    add(b, {});
    return source.isEmpty() ? "0" : source;
}

} // namespace planelab::tex
