#include "ui/files/table/survey.h"

#include "ui/files/file_limits.h"
#include "ui/files/table/roles.h"

#include <QCoreApplication>

#include <cmath>
#include <set>
#include <unordered_map>

namespace planelab {
namespace {

/// Spreadsheets keep text such as =1+1 from running as a formula by an apostrophe, which is no part of it.
std::string_view unguarded(std::string_view text) {
    return text.starts_with('\'') && text.find_first_of("=+-@", 1) == 1 ? text.substr(1) : text;
}

/// Whether a sample of the column is numbers, but for a few slips.
bool holdsNumbers(const Survey& survey, Index column) {
    Index numbers = 0;
    Index fractions = 0;
    Index words = 0;
    std::set<std::string_view> quantities;
    const auto count = [&](Index row) {
        const std::string_view cell = survey.cell(row, column);
        if (isNumber(cell)) {
            ++numbers;
            fractions += cell.find_first_of(".,") == std::string_view::npos ? 0 : 1;
        } else if (!isMissingNumber(cell)) {
            ++words;
            if (isNumberWithUnit(cell)) {
                quantities.insert(cell);
            }
        }
    };
    std::ranges::for_each(spreadSample(survey.size()), count);
    for (Index row = 0; row < survey.size() && numbers + words == 0; ++row) {
        count(row);
    }
    // "12 kg" is meant as a feature, so it gets a message rather than being passed over as text.
    const bool withUnits = std::ssize(quantities) > std::max<Index>(6, words / 20) ||
                           (words > 0 && std::ssize(quantities) == words);
    // Codes such as ticket numbers mix words with whole numbers, but seldom with fractions.
    const bool fewSlips = words <= 2 || 10 * words <= numbers || words <= fractions;
    return withUnits || (numbers > 0 && fewSlips);
}

/// What the cells show of their decimal mark.
struct MarkEvidence {
    bool point = false;
    bool comma = false;

    void add(std::string_view cell) {
        const NumberReadings readings = readNumber(cell);
        point = point || (readings.withPoint && !readings.withComma);
        comma = comma || (readings.withComma && !readings.withPoint);
    }
};

/// How to read "1.234" and "1,234". Empty where that cannot be told.
struct MarkRule {
    std::optional<DecimalMark> ofPoints;
    std::optional<DecimalMark> ofCommas;
};

MarkRule inferMarks(const Survey& survey, const std::vector<Index>& numeric) {
    MarkEvidence seen;
    for (const Index row : spreadSample(survey.size())) {
        for (const Index column : numeric) {
            seen.add(survey.cell(row, column));
        }
    }
    if (seen.point != seen.comma) {
        const DecimalMark mark = seen.point ? DecimalMark::Point : DecimalMark::Comma;
        return {mark, mark};
    }
    // Semicolons are the sign of a country where 19.000 is nineteen thousand.
    const bool doubtful = survey.table.separator == ';' && !seen.point;
    return {.ofPoints = doubtful ? std::nullopt : std::optional(DecimalMark::Point)};
}

/// NaN for a missing value.
FileResult<double> valueOfCell(std::string_view cell, const MarkRule& rule, const std::string& column) {
    std::optional<double> value = rule.ofPoints == DecimalMark::Point ? plainNumber(cell) : std::nullopt;
    if (!value) {
        const NumberReadings readings = readNumber(cell);
        const auto mark = cell.find(',') == std::string_view::npos ? rule.ofPoints : rule.ofCommas;
        if (readings.ambiguous() && !mark) {
            return refuse(translatable("Files", "“%1” in “%2” is %3 if the decimal mark is a point, and "
                                                "%4 if it is a comma."),
                          {excerpt(cell), excerpt(column), exactText(*readings.withPoint),
                           exactText(*readings.withComma)},
                          0, Remedy::DecimalMark);
        }
        value = readings.under(mark.value_or(DecimalMark::Point));
    }
    if (value && std::abs(*value) <= limits::magnitude) {
        return *value;
    }
    if (value) {
        return refuse(translatable("Files", "“%1” in “%2” is too large to compute with. The limit is %3."),
                      {excerpt(cell), excerpt(column), exactText(limits::magnitude)});
    }
    if (isMissingNumber(cell)) {
        return NAN;
    }
    return refuse(translatable("Files", "“%1” in “%2” is not a number."), {excerpt(cell), excerpt(column)});
}

void readNumbers(Survey& survey, Index index, const MarkRule& rule, const std::stop_token& stop) {
    Column& column = survey.columns[index];
    column.numbers.resize(survey.size());
    for (Index row = 0; row < survey.size() && !stop.stop_requested(); ++row) {
        const FileResult<double> value = valueOfCell(survey.cell(row, index), rule, column.name);
        column.numbers[row] = value.value_or(NAN);
        if (!value && !column.fault) {
            column.fault = value.error();
            column.fault->line = survey.table.line(survey.layout.rows[row]);
        }
    }
}

std::vector<Column> namedColumns(const std::vector<std::string>& names) {
    std::vector<Column> columns;
    std::set<std::string> taken;
    for (const std::string& given : names) {
        const auto number = columns.size() + 1;
        std::string name = QString::fromUtf8(unguarded(given)).simplified().toStdString();
        const bool named = !name.empty();
        if (!named) {
            name = QCoreApplication::translate("Files", "column %1").arg(number).toStdString();
        }
        while (!taken.insert(name).second) {
            name += " (" + std::to_string(number) + ")";
        }
        columns.push_back({.name = name, .named = named});
    }
    return columns;
}

bool isEmptyColumn(const Survey& survey, Index column) {
    for (Index row = 0; row < survey.size(); ++row) {
        if (!isMissingLabel(survey.cell(row, column))) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<std::string> Survey::columnNames() const {
    std::vector<std::string> names;
    std::ranges::transform(columns, std::back_inserter(names), &Column::name);
    return names;
}

std::optional<Categories> Survey::categories(Index column, Index most) const {
    Categories found;
    std::unordered_map<std::string_view, ClassIndex> bySpelling;
    std::unordered_map<std::string, ClassIndex> byKey;
    for (Index row = 0; row < size(); ++row) {
        const std::string_view text = unguarded(cell(row, column));
        const auto [spelling, isNew] = bySpelling.try_emplace(text, Categories::missing);
        if (isNew && !isMissingLabel(text)) {
            const auto [key, isNewClass] =
                byKey.try_emplace(classKey(text), static_cast<ClassIndex>(found.names.size()));
            spelling->second = key->second;
            if (isNewClass) {
                // NumPy writes the class 1 as 1.000000000000000000e+00.
                const bool scientific =
                    plainNumber(text) && text.find_first_of("eE") != std::string_view::npos;
                found.names.emplace_back(scientific ? key->first : text);
            } else if (!isNumber(text)) {
                found.respelt.emplace_back(text, found.names[key->second]);
            }
            if (std::ssize(found.names) > most) {
                return std::nullopt;
            }
        }
        found.ofRows.push_back(spelling->second);
    }
    return found;
}

FileResult<Survey> surveyTable(Table table, std::optional<DecimalMark> mark, const std::stop_token& stop) {
    FileResult<Layout> layout = findLayout(table);
    if (!layout) {
        return tl::unexpected(layout.error());
    }
    Survey survey{.table = std::move(table), .layout = *std::move(layout)};
    survey.columns = namedColumns(survey.layout.names);
    std::vector<Index> numeric;
    for (Index column = 0; column < std::ssize(survey.columns); ++column) {
        survey.columns[column].empty = isEmptyColumn(survey, column);
        if (!survey.columns[column].empty && holdsNumbers(survey, column)) {
            numeric.push_back(column);
        }
    }
    MarkRule rule = mark ? MarkRule{mark, mark} : inferMarks(survey, numeric);
    if (survey.table.separator == 0) {
        rule.ofPoints = DecimalMark::Point; // These formats store numbers so in every country.
    }
    for (const Index column : numeric) {
        readNumbers(survey, column, rule, stop);
    }
    if (stop.stop_requested()) {
        return readingCancelled();
    }
    for (const Index column : findIdentifiers(survey)) {
        survey.columns[column].identifier = true;
    }
    return survey;
}

} // namespace planelab
