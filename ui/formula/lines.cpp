#include "ui/formula/lines.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <span>

namespace planelab::tex {
namespace {

/// TeX's thin, medium and thick spaces, in eighteenths of an em.
int spaceBetween(Role left, Role right, bool inScript) {
    using enum Role;
    if (left == Relation || right == Relation) {
        const bool tight = left == right || left == Open || right == Close || right == Punctuation;
        return tight ? 0 : inScript ? 1 : 5;
    }
    if (left == Binary || right == Binary) {
        return inScript ? 0 : 4;
    }
    if (left == Punctuation) {
        return inScript ? 1 : 4;
    }
    const bool beforeOperand = left == Operator && (right == Ordinary || right == Operator);
    return beforeOperand || (right == Operator && left != Open) ? 3 : 0;
}

/// Makes a sign with nothing on its left unary, and works out the space before each atom.
void addSpacing(Atoms& atoms, const Style& style, std::optional<Role> previous = {}) {
    bool afterWord = false;
    bool wordCameLast = false;
    bool insideBars = false;
    for (Atom& atom : atoms) {
        if (atom.role == Role::Space) {
            afterWord = wordCameLast;
            continue;
        }
        if (atom.role == Role::Bar) {
            insideBars = !insideBars;
            atom.role = insideBars ? Role::Open : Role::Close;
        }
        const bool afterOperand = !afterWord && (previous == Role::Ordinary || previous == Role::Close);
        afterWord = false;
        wordCameLast = atom.isWord;
        if (atom.role == Role::Binary && !afterOperand) {
            atom.role = Role::Ordinary;
        }
        atom.spaceBefore =
            previous ? spaceBetween(*previous, atom.role, style.isScript()) * style.em() / 18 : 0;
        previous = atom.role;
    }
}

double widthOf(std::span<const Atom> atoms) {
    return std::accumulate(atoms.begin(), atoms.end(), 0.0, [](double sum, const Atom& atom) {
        return sum + atom.spaceBefore + atom.box.width;
    });
}

/// Joins the areas that the atoms of one term have each.
void mergeTerms(std::vector<TermArea>& terms) {
    std::vector<TermArea> merged;
    for (TermArea& term : terms) {
        const auto same = std::ranges::find(merged, term.occurrence, &TermArea::occurrence);
        if (same == merged.end()) {
            merged.push_back(std::move(term));
        } else {
            same->rectangle |= term.rectangle;
        }
    }
    std::ranges::sort(merged, {}, &TermArea::occurrence);
    terms = std::move(merged);
}

Box packed(std::span<Atom> atoms, double left = 0) {
    Box line;
    line.marks.reserve(2 * atoms.size());
    for (Atom& atom : atoms) {
        const double start = left + atom.spaceBefore;
        left = start + atom.box.width;
        line.overhang = atom.box.overhang;
        line.place(std::move(atom.box), {start, 0});
    }
    line.width = left;
    mergeTerms(line.terms);
    return line;
}

/// How good a break before the atom is; 0 where there may be none.
int breakMerit(const Atom& before, const Atom& atom, bool bracketed, double em) {
    if (atom.role == Role::Space) {
        return 0;
    }
    const int merit = before.role == Role::Space && before.box.width >= em            ? 5
                      : atom.role == Role::Relation && before.role != Role::Relation  ? 4
                      : atom.role == Role::Binary || before.role == Role::Punctuation ? 3
                                                                                      : 0;
    return std::min(merit, bracketed ? 1 : atom.isProduct ? 2 : merit);
}

/// How many atoms go on a line of the given width. `depth` counts the brackets that are open.
std::size_t lineLength(std::span<const Atom> atoms, double width, int depth, double em) {
    if (widthOf(atoms) <= width) {
        return atoms.size();
    }
    std::size_t best = atoms.size();
    int bestMerit = 0;
    double used = 0;
    for (std::size_t next = 1; next < atoms.size(); ++next) {
        const Atom& last = atoms[next - 1];
        used += last.spaceBefore + last.box.width;
        depth += static_cast<int>(last.role == Role::Open) - static_cast<int>(last.role == Role::Close);
        if (used - (last.role == Role::Space ? last.box.width : 0) > width && bestMerit > 0) {
            break;
        }
        int merit = breakMerit(last, atoms[next], depth > 0, em);
        if (used < width / 5) {
            merit = std::min(merit, 1); // It would leave a stub.
        }
        if (merit > 0 && merit >= bestMerit) {
            best = next;
            bestMerit = merit;
        }
    }
    return best;
}

void addLine(Box& stack, Box line, double em) {
    // Ordinary lines get one height, so that they stay still while their numbers change.
    line.ascent = std::max(line.ascent, 0.92 * em);
    line.descent = std::max(line.descent, 0.36 * em);
    const double baseline = std::round(stack.descent + (stack.descent > 0 ? 0.2 * em : 0) + line.ascent);
    stack.place(std::move(line), {0, baseline});
}

/// Continues `line` with the atoms, and then as many further lines as they need, from `indent`.
void flow(Box& stack, Box line, std::span<Atom> atoms, double indent, double width, double em) {
    int depth = 0;
    do {
        std::span<Atom> part = atoms.first(lineLength(atoms, width - line.width, depth, em));
        atoms = atoms.subspan(part.size());
        while (!atoms.empty() && !part.empty() && part.back().role == Role::Space) {
            part = part.first(part.size() - 1);
        }
        depth += static_cast<int>(std::ranges::count(part, Role::Open, &Atom::role) -
                                  std::ranges::count(part, Role::Close, &Atom::role));
        line.append(packed(part));
        addLine(stack, std::move(line), em);
        line = Box{.width = indent};
    } while (!atoms.empty());
}

/// The cells from `first` on as one list, with a quad between pairs of columns.
Atoms runTogether(Row& row, std::size_t first, double em) {
    Atoms atoms;
    for (std::size_t column = first; column < row.size(); ++column) {
        if (column > 0 && column % 2 == 0) {
            atoms.push_back({Box{.width = em}, Role::Space});
        }
        std::ranges::move(row[column], std::back_inserter(atoms));
    }
    return atoms;
}

Box alignedLine(Row& row, const std::vector<double>& widths, double em) {
    Box line;
    double left = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const bool flushRight = column % 2 == 0;
        line.place(packed(row[column]), {left + (flushRight ? widths[column] - widthOf(row[column]) : 0), 0});
        left += widths[column] + (flushRight ? 0 : em);
    }
    return line;
}

} // namespace

Box joined(Atoms atoms, const Style& style) {
    if (atoms.size() == 1) {
        return std::move(atoms.front().box);
    }
    addSpacing(atoms, style);
    return packed(atoms);
}

Box stacked(std::vector<Row> rows, double width, const Style& style) {
    const double em = style.em();
    std::vector<double> widths(1);
    for (Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            addSpacing(row[column], style, column % 2 == 1 ? std::optional(Role::Ordinary) : std::nullopt);
            if (row.size() > 1) {
                widths[column] = std::max(widths[column], widthOf(row[column]));
            }
        }
    }
    const std::size_t gaps = (widths.size() - 1) / 2;
    const bool columnsFit =
        std::reduce(widths.begin(), widths.end()) + em * static_cast<double>(gaps) <= width;
    Box stack;
    for (Row& row : rows) {
        if (row.size() > 1 && columnsFit) {
            addLine(stack, alignedLine(row, widths, em), em);
        } else if (row.size() > 1 && widths[0] < width / 4) {
            Atoms rest = runTogether(row, 1, em);
            flow(stack, packed(row[0], widths[0] - widthOf(row[0])), rest, widths[0] + em, width, em);
        } else {
            const double start = row[0].empty() ? em : 0;
            Atoms all = runTogether(row, 0, em);
            flow(stack, Box{.width = start}, all, em, width, em);
        }
    }
    return stack;
}

} // namespace planelab::tex
