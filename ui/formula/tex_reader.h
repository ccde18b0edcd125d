#pragma once

#include <QString>

namespace planelab::tex {

/// Cuts TeX source into tokens: a command with its backslash, or one character.
class Reader {
public:
    explicit Reader(QStringView source) : m_rest(source) {}

    /// Both skip blanks, and give an empty token at the end.
    QStringView peek();
    QStringView take();

    /// As take(), but a blank is a token too.
    QStringView takeVerbatim();

    bool takeIf(QStringView token);

    /// The source of the next argument: what stands between balanced braces, or else one token.
    QStringView takeArgument();

    struct Number {
        QStringView digits;   ///< Empty if no number comes next.
        QStringView exponent; ///< The "−7" of "1.2e−7", or empty.
    };
    Number takeNumber();

    /// False once a brace was left open.
    bool isBalanced() const { return m_balanced; }

private:
    qsizetype tokenLength() const;

    QStringView m_rest;
    bool m_balanced = true;
};

} // namespace planelab::tex
