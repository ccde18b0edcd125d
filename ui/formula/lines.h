#pragma once

#include "ui/formula/box.h"
#include "ui/formula/symbols.h"

namespace planelab::tex {

struct Atom {
    Box box;
    Role role = Role::Ordinary;
    bool takesLimits = false; ///< Whether its scripts go below and above it.
    bool isWord = false;      ///< A sign after a word and a space is unary, as in "s.t. −x < 0".
    bool isProduct = false;   ///< A line breaks at + or − in preference.
    double spaceBefore = 0;
};

using Atoms = std::vector<Atom>;

/// The cells of one row, as & divides them.
using Row = std::vector<Atoms>;

/// Atoms side by side, with TeX's spacing.
Box joined(Atoms atoms, const Style& style);

/// The rows one below another, with the origin at the top left. Columns align right and left in turn.
/// Rows wider than `width` are broken; the result is wider only by what cannot break.
Box stacked(std::vector<Row> rows, double width, const Style& style);

} // namespace planelab::tex
