#include "ui/files/table/roles.h"

#include "ui/files/file_limits.h"
#include "ui/files/table/column_names.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace planelab {
namespace {

constexpr Index mostGuessedClasses = 50;

bool allWhole(const Vector& numbers) {
    return std::ranges::all_of(numbers, [](double x) { return x == std::floor(x) || std::isnan(x); });
}

/// Whether the values alone show a column to number the rows.
bool numbersRows(const Survey& survey, const Column& column) {
    const Vector& values = column.numbers;
    const Index count = values.size();
    if (count < 3 || !allWhole(values) || values.hasNaN() || values.minCoeff() < 0) {
        return false;
    }
    const auto steps = (values.tail(count - 1) - values.head(count - 1)).array();
    if (values[0] <= 1 && (steps == 1).all()) {
        // "x" and "x1" name features, but R calls its row numbers "X".
        return !column.named || column.name == "X" || !asciiLower(column.name).starts_with('x');
    }
    const bool besideY = std::ranges::count(survey.columns, "Y", &Column::name) > 0;
    if (column.named && (column.name != "X" || besideY)) {
        return false;
    }
    std::set<double> distinct;
    const std::vector<Index> sample = spreadSample(count);
    Index round = 0;
    for (const Index row : sample) {
        distinct.insert(values[row]);
        round += std::fmod(values[row], 10) == 0 ? 1 : 0;
    }
    const bool unique = distinct.size() == sample.size();
    const bool shuffled = unique && values.maxCoeff() - values.minCoeff() < static_cast<double>(count);
    // Long, nearly all different, and not rounded as prices are.
    const bool serials = values.minCoeff() >= 1000 && values.mean() >= 1e5 &&
                         10 * distinct.size() >= 9 * sample.size() && 3 * round < std::ssize(sample);
    return (survey.layout.hasHeader() && unique) ||
           (count >= 10 && (shuffled || serials || (steps > 0).all()));
}

bool isAffirmative(const std::string& name) {
    static const std::set<std::string> words{"yes", "true", "positive", "pos",  "+",
                                             "是",  "真",   "正",       "正例", "正类"};
    return words.contains(classKey(name));
}

/// The position of the affirmative word. "Y" and "T" are such only beside "N" and "F".
std::optional<Index> affirmativeAmong(const std::vector<std::string>& names) {
    for (Index i = 0; i < std::ssize(names); ++i) {
        const std::string pair = names.size() == 2 ? asciiLower(names[i] + names[1 - i]) : "";
        if (isAffirmative(names[i]) || pair == "yn" || pair == "tf") {
            return i;
        }
    }
    return std::nullopt;
}

/// How much a column's values look like classes.
enum class Likeness {
    Constant,
    Attribute,
    Integers, ///< Small ones, which may as well be ratings.
    FewIntegers,
    Classes,  ///< Words, or two numbers.
    Verdicts, ///< Yes and no; or two numbers in the last column.
};

struct LabelCandidate {
    Index column = 0;
    LabelHint hint = LabelHint::None;
    Likeness likeness = Likeness::Constant;
    std::set<std::string> keys;
};

std::optional<LabelCandidate> labelCandidate(const Survey& survey, Index index) {
    const Column& column = survey.columns[index];
    LabelCandidate candidate{index, column.named ? labelHint(column.name) : LabelHint::None};
    if (asciiLower(column.name) == "y" && std::ranges::any_of(survey.columns, [](const Column& other) {
            return asciiLower(other.name) == "x";
        })) {
        candidate.hint = LabelHint::None;
    }
    const bool named = candidate.hint >= LabelHint::Usual;
    const auto categories = survey.categories(index, named ? limits::classes : mostGuessedClasses);
    if (!categories || (column.empty && !named) || (column.identifier && candidate.hint < LabelHint::Weak)) {
        return std::nullopt;
    }
    const Index count = std::ssize(categories->names);
    const bool whole = allWhole(column.numbers);
    const bool small = whole && !(column.numbers.array().abs() > 10).any();
    const bool repeats = 2 * count <= survey.size() || count <= (small ? 3 : 2) || (named && small);
    if (!repeats || (!whole && count > 2)) {
        return std::nullopt;
    }
    std::ranges::transform(categories->names, std::inserter(candidate.keys, candidate.keys.end()), classKey);
    if (count <= 1) {
        candidate.likeness = Likeness::Constant;
    } else if (candidate.hint == LabelHint::Attribute || (!small && count > 2)) {
        candidate.likeness = Likeness::Attribute;
    } else if (count == 2 && (affirmativeAmong(categories->names) ||
                              (column.isNumeric() && small && index + 1 == std::ssize(survey.columns)))) {
        candidate.likeness = Likeness::Verdicts;
    } else if (!column.isNumeric() || (small && count == 2)) {
        candidate.likeness = Likeness::Classes;
    } else {
        candidate.likeness = small && count <= 4 ? Likeness::FewIntegers : Likeness::Integers;
    }
    // Whole numbers of many values, such as ages or scores, need a name to pass for classes.
    const bool measurement = column.isNumeric() && !small && count > 6 && candidate.hint < LabelHint::Weak;
    return measurement ? std::nullopt : std::optional(candidate);
}

/// The columns that could be features or the label: not ids, free text, or padding.
std::vector<Index> meaningfulColumns(const Survey& survey, const std::vector<LabelCandidate>& candidates) {
    std::vector<Index> columns;
    std::vector<Index> varying;
    for (Index index = 0; index < std::ssize(survey.columns); ++index) {
        const auto candidate = std::ranges::find(candidates, index, &LabelCandidate::column);
        const bool isCandidate = candidate != candidates.end();
        if (isCandidate || (survey.columns[index].isNumeric() && !survey.columns[index].identifier)) {
            columns.push_back(index);
            if (!isCandidate || candidate->likeness != Likeness::Constant) {
                varying.push_back(index);
            }
        }
    }
    return varying.size() >= 3 ? varying : columns;
}

FileResult<LabelGuess> labelByValues(const Survey& survey, const std::vector<LabelCandidate>& candidates) {
    const std::vector<Index> columns = meaningfulColumns(survey, candidates);
    const auto atEnd = [&](const LabelCandidate& c) {
        return c.column == columns.front() || c.column == columns.back();
    };
    const auto score = [&](const LabelCandidate& c) {
        // A column with the same values as its neighbour is probably a feature like it.
        const bool unlikeOthers = std::ranges::none_of(candidates, [&](const LabelCandidate& other) {
            return std::abs(other.column - c.column) == 1 && other.keys == c.keys;
        });
        const bool oneClass = c.likeness == Likeness::Constant && c.column == columns.back();
        const bool plausible = c.likeness > Likeness::Attribute || oneClass;
        return std::tuple(plausible && atEnd(c), plausible, c.hint == LabelHint::Weak,
                          oneClass ? Likeness::Classes : c.likeness, atEnd(c),
                          survey.size() < 20 || unlikeOthers);
    };
    std::vector<const LabelCandidate*> ranked;
    for (const LabelCandidate& candidate : candidates) {
        if (std::ranges::count(columns, candidate.column) > 0) {
            ranked.push_back(&candidate);
        }
    }
    if (ranked.empty()) {
        return refuse(translatable("Files",
                                   "No column looks like a label, with a few values that repeat. The "
                                   "columns are: %1."),
                      {excerpt(survey.columnNames())}, 0, Remedy::Label);
    }
    std::ranges::sort(ranked, std::greater(),
                      [&](const LabelCandidate* c) { return std::pair(score(*c), c->column); });
    const bool tied = ranked.size() > 1 && score(*ranked[0]) == score(*ranked[1]);
    if (tied && !atEnd(*ranked[0])) {
        return refuse(translatable("Files", "Either “%1” or “%2” could be the label."),
                      {excerpt(survey.columns[ranked[1]->column].name),
                       excerpt(survey.columns[ranked[0]->column].name)},
                      0, Remedy::Label);
    }
    // In a truth table every column looks like a label, and the last one is.
    const bool rivalled = ranked.size() > 1 && survey.size() >= 20 && atEnd(*ranked[1]) &&
                          ranked[1]->likeness > Likeness::Integers;
    return LabelGuess{ranked[0]->column, rivalled ? std::optional(ranked[1]->column) : std::nullopt};
}

} // namespace

std::vector<Index> findIdentifiers(const Survey& survey) {
    std::vector<Index> found = survey.table.schema ? survey.table.schema->unused : std::vector<Index>();
    std::vector<Index> filled;
    for (Index index = 0; index < std::ssize(survey.columns); ++index) {
        const Column& column = survey.columns[index];
        if (column.named && namesIdentifier(column.name) && allWhole(column.numbers)) {
            found.push_back(index);
        } else if (!column.empty) {
            filled.push_back(index);
        }
    }
    // Values alone decide only where two features and a label remain, or the header leaves a gap for the
    // index.
    if (!survey.table.schema && !filled.empty()) {
        const Column& first = survey.columns[filled.front()];
        const bool gap = survey.layout.hasHeader() && !first.named;
        if ((filled.size() > 3 || gap) && numbersRows(survey, first)) {
            found.push_back(filled.front());
        }
    }
    return found;
}

FileResult<LabelGuess> findLabel(const Survey& survey) {
    if (survey.table.schema && survey.table.schema->label) {
        return LabelGuess{*survey.table.schema->label};
    }
    std::vector<LabelCandidate> candidates;
    for (Index column = 0; column < std::ssize(survey.columns); ++column) {
        if (auto candidate = labelCandidate(survey, column)) {
            candidates.push_back(*std::move(candidate));
        }
    }
    const auto bestNamed = std::ranges::max_element(
        candidates, {}, [](const LabelCandidate& c) { return std::pair(c.hint, c.column); });
    if (bestNamed == candidates.end() || bestNamed->hint < LabelHint::Usual) {
        return labelByValues(survey, candidates);
    }
    const auto first = std::ranges::find(candidates, bestNamed->hint, &LabelCandidate::hint);
    return LabelGuess{bestNamed->column, first == bestNamed ? std::nullopt : std::optional(first->column)};
}

Index defaultPositive(const std::vector<std::string>& classNames) {
    if (std::ranges::all_of(classNames, isNumber)) {
        const auto value = [](const std::string& name) { return readNumber(name).under(DecimalMark::Point); };
        return std::ranges::max_element(classNames, {}, value) - classNames.begin();
    }
    return affirmativeAmong(classNames).value_or(0);
}

} // namespace planelab
