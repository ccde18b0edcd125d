#pragma once

#include "ui/style/palette.h"

#include <QString>

#include <optional>

namespace planelab::tex {

/// TeX's classes of atom, which decide the space between neighbours.
/// A bar opens and closes in turn.
enum class Role { Ordinary, Operator, Binary, Relation, Open, Close, Bar, Punctuation, Space };

struct Symbol {
    QStringView command;
    char16_t character = 0;
    Role role = Role::Ordinary;
};

/// The symbol that a token stands for, by its command or by its character; null if there is none.
const Symbol* findSymbol(QStringView token);

/// What an escape such as \% or \textbackslash stands for in text.
std::optional<QChar> unescaped(QStringView command);

/// The character as text that TeX gives no meaning to.
QString escaped(QChar character);

QStringView inkName(Ink ink);
std::optional<Ink> inkNamed(QStringView name);

} // namespace planelab::tex
