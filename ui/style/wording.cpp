#include "ui/style/wording.h"

#include <QCoreApplication>
#include <QStringList>

#include <cmath>

namespace planelab {

QString translated(Text text) {
    return QCoreApplication::translate(text.context, text.source);
}

QString translated(const Failure& failure) {
    // One pass over the sentence, so that a "%2" in the user's own text stays as it is.
    const QStringList pieces = translated(failure.message).split('%');
    QString sentence = pieces.front();
    for (const QString& piece : pieces.mid(1)) {
        const int number = piece.isEmpty() ? 0 : piece.front().digitValue();
        const bool placeholder = number >= 1 && number <= std::ssize(failure.arguments);
        sentence +=
            placeholder ? QString::fromStdString(failure.arguments[number - 1]) + piece.mid(1) : '%' + piece;
    }
    return sentence;
}

QString numberText(double value, int digits) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    const double size = std::abs(value);
    const bool wholeDigitsFit = size >= std::pow(10.0, digits - 1) && size < 1e9;
    QString text = wholeDigitsFit ? QString::number(size, 'f', 0) : QString::number(size, 'g', digits);
    text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace("inf", "∞");
    return text.prepend(value < 0 ? "-" : "").replace("-", "−");
}

QString typedText(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC)
        .replace("∞", "inf")
        .replace("−", "-")
        .replace("。", ".")
        .trimmed()
        .toLower();
}

QString vectorText(const Vector& values, int digits) {
    QStringList entries;
    for (const double value : values) {
        entries << numberText(value, digits);
    }
    return '(' + entries.join(", ") + ')';
}

QString percentText(double share) {
    // Rounding must not pass off a result with mistakes as a perfect one.
    return QString::number(share < 1 ? std::min(100 * share, 99.9) : 100.0, 'f', 1) + '%';
}

QString subscriptText(Index number) {
    QString text = QString::number(number);
    for (QChar& digit : text) {
        digit = QChar(u'₀' + digit.digitValue());
    }
    return text;
}

} // namespace planelab
