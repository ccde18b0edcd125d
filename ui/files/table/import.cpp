#include "ui/files/table/import.h"

#include "ui/files/file_limits.h"
#include "ui/files/table/formats.h"
#include "ui/files/table/roles.h"

#include <numeric>

namespace planelab {
namespace {

bool isFeature(const Column& column) {
    return column.isNumeric() && !column.identifier;
}

FileResult<void> checkNumbers(const Survey& survey, Index index) {
    const Column& column = survey.columns[index];
    if (!column.isNumeric()) {
        return refuse(translatable("Files", "Column “%1” does not hold numbers, so it cannot be a feature."),
                      {excerpt(column.name)}, survey.table.line(survey.layout.rows.front()));
    }
    return column.fault ? tl::unexpected(*column.fault) : FileResult<void>();
}

/// Turns a survey into a dataset, one choice after another.
class Importer {
public:
    Importer(const Survey& survey, const ImportOptions& options) : m_survey(survey), m_options(options) {}

    FileResult<Import> run() {
        return chooseLabel()
            .and_then([&] { return chooseFeatures(); })
            .and_then([&] { return readClasses(); })
            .and_then([&] { return chooseClasses(); })
            .and_then([&] { return gatherValues(); })
            .map([&] {
                noteOmissions();
                return std::move(m_import);
            });
    }

    Columns columns() const { return {m_label, m_inUse}; }

private:
    const std::string& nameOf(Index column) const { return m_survey.columns[column].name; }

    FileResult<void> chooseLabel() {
        if (!m_options.label.isEmpty()) {
            return findColumn(m_survey.columnNames(), m_options.label).map([&](Index column) {
                m_label = column;
            });
        }
        return findLabel(m_survey).map([&](const LabelGuess& guess) {
            m_label = guess.column;
            if (guess.rival) {
                m_import.notes.push_back(
                    {translatable("Files", "“%1” is taken as the label, but “%2” could be too."),
                     {excerpt(nameOf(guess.column)), excerpt(nameOf(*guess.rival))}});
            }
        });
    }

    FileResult<void> chooseFeatures() {
        const FileResult<std::vector<Index>> named = findColumns(m_survey.columnNames(), m_options.features);
        if (!named) {
            return tl::unexpected(named.error());
        }
        if (std::ranges::count(*named, *m_label) > 0) {
            return refuse(translatable("Files", "Column “%1” cannot be both the label and a feature."),
                          {excerpt(nameOf(*m_label))}, 0, Remedy::OtherRequest);
        }
        m_inUse = *named;
        for (Index column = 0; column < std::ssize(m_survey.columns); ++column) {
            if (column != *m_label &&
                (isFeature(m_survey.columns[column]) || std::ranges::count(m_inUse, column) > 0)) {
                m_kept.push_back(column);
            }
        }
        if (m_inUse.empty()) {
            m_inUse = m_kept;
            if (m_options.twoFeatures && m_inUse.size() > 2) {
                // A column of ones for the bias would make a poor axis.
                std::ranges::sort(m_inUse, {}, [&](Index column) {
                    const Vector& values = m_survey.columns[column].numbers;
                    return std::pair((values.array() == values[0]).all(), column);
                });
                m_inUse.resize(2);
            }
        }
        if (m_inUse.empty() || (m_options.twoFeatures && m_inUse.size() != 2)) {
            return refuse(
                m_options.twoFeatures
                    ? translatable("Files", "The plane needs two columns of numbers besides the label “%1”.")
                    : translatable("Files", "There is no column of numbers besides the label “%1”."),
                {excerpt(nameOf(*m_label))}, 0,
                m_options.features.isEmpty() ? Remedy::Features : Remedy::OtherRequest);
        }
        for (const Index column : m_inUse) {
            if (auto sound = checkNumbers(m_survey, column); !sound) {
                return sound;
            }
        }
        return {};
    }

    FileResult<void> readClasses() {
        auto categories = m_survey.categories(*m_label, limits::classes);
        if (!categories || categories->names.empty()) {
            return refuse(
                categories ? translatable("Files", "The label “%1” has no values.")
                           : translatable("Files", "The label “%1” has more classes than the limit of %2."),
                {excerpt(nameOf(*m_label)), std::to_string(limits::classes)}, 0, Remedy::Label);
        }
        m_categories = *std::move(categories);
        return {};
    }

    FileResult<void> chooseClasses() {
        const std::vector<std::string>& names = m_categories.names;
        std::vector<std::string> order = names;
        std::optional<std::string> negative;
        if (!m_options.negative.isEmpty()) {
            const auto found = findClass(names, m_options.negative);
            if (!found) {
                return tl::unexpected(found.error());
            }
            negative = names[*found];
        }
        std::vector<std::string> eligible = names;
        std::erase(eligible, names.size() > 1 ? negative : std::nullopt);
        const auto positive = findClass(
            names, m_options.positive.isEmpty() ? QString::fromStdString(eligible[defaultPositive(eligible)])
                                                : m_options.positive);
        if (!positive) {
            return tl::unexpected(positive.error());
        }
        if (names[*positive] == negative) {
            return refuse(translatable("Files", "The class “%1” cannot be both positive and negative."),
                          {excerpt(*negative)}, 0, Remedy::OtherRequest);
        }
        std::rotate(order.begin(), order.begin() + *positive, order.begin() + *positive + 1);
        if (negative) {
            m_import.task.negative = std::ranges::find(order, *negative) - order.begin();
        }
        m_positive = *positive;
        m_import.data.classNames = std::move(order);
        return {};
    }

    FileResult<void> gatherValues() {
        Dataset& data = m_import.data;
        std::vector<Index> rows;
        rows.reserve(m_survey.size());
        for (Index row = 0; row < m_survey.size(); ++row) {
            if (const ClassIndex seen = m_categories.ofRows[row]; seen != Categories::missing) {
                rows.push_back(row);
                data.classes.push_back(seen == m_positive ? 0 : seen + (seen < m_positive ? 1 : 0));
            }
        }
        m_import.unlabelled = m_survey.size() - std::ssize(rows);
        data.labelName = nameOf(*m_label);
        data.ids.resize(rows.size());
        std::iota(data.ids.begin(), data.ids.end(), PointId{0});
        data.values.resize(std::ssize(rows), std::ssize(m_kept));
        for (const Index column : m_kept) {
            data.values.col(std::ssize(data.featureNames)) =
                m_survey.columns[column].numbers(std::span<const Index>(rows));
            data.featureNames.push_back(nameOf(column));
        }
        m_import.task.features.clear();
        for (const Index column : m_inUse) {
            m_import.task.features.push_back(std::ranges::find(m_kept, column) - m_kept.begin());
        }
        if (usageOf(data, m_import.task).points == 0) {
            return refuse(translatable("Files", "Every row lacks a value in one of the columns in use."), {},
                          0, Remedy::Features);
        }
        return {};
    }

    void noteOmissions() {
        const auto note = [&](Text sentence, const std::vector<std::string>& items) {
            if (!items.empty()) {
                m_import.notes.push_back({sentence, {excerpt(items)}});
            }
        };
        std::vector<std::string> lines;
        std::ranges::transform(m_survey.layout.ignoredLines, std::back_inserter(lines),
                               [](std::int64_t line) { return std::to_string(line); });
        note(translatable("Files", "Lines that are not data: %1."), lines);
        std::vector<std::string> unused;
        std::vector<std::string> faulty;
        for (Index index = 0; index < std::ssize(m_survey.columns); ++index) {
            const Column& column = m_survey.columns[index];
            const bool kept = std::ranges::binary_search(m_kept, index);
            if (kept && column.fault) {
                faulty.push_back(column.name);
            } else if (!kept && index != *m_label && (column.named || !column.empty)) {
                unused.push_back(column.name);
            }
        }
        note(translatable("Files", "Columns that are not features: %1."), unused);
        note(translatable("Files", "Columns in which unreadable cells count as missing: %1."), faulty);
        std::vector<std::string> spellings;
        spellings.reserve(m_categories.respelt.size());
        for (const auto& [spelling, name] : m_categories.respelt) {
            spellings.push_back(std::string(spelling).append(" = ").append(name));
        }
        note(translatable("Files", "Spellings taken as one class: %1."), spellings);
        if (m_survey.table.sheets.size() > 1) {
            note(translatable("Files", "The sheet that was read: %1."), {m_survey.table.sheet});
        }
    }

    const Survey& m_survey;
    const ImportOptions& m_options;
    Import m_import;
    std::optional<Index> m_label;
    std::vector<Index> m_kept; ///< The columns that go into the dataset, ascending.
    std::vector<Index> m_inUse;
    Categories m_categories;
    ClassIndex m_positive = 0; ///< In the order first seen.
};

} // namespace

FileResult<Survey> surveyBytes(const QByteArray& bytes, const ImportOptions& options,
                               const std::stop_token& stop) {
    return readTable(bytes, options.encoding, options.sheet, stop).and_then([&](Table table) {
        return surveyTable(std::move(table), options.decimalMark, stop);
    });
}

FileResult<Import> importSurvey(const Survey& survey, const ImportOptions& options, Columns* chosen) {
    Importer importer(survey, options);
    FileResult<Import> import = importer.run();
    if (chosen != nullptr) {
        *chosen = importer.columns();
    }
    return import;
}

FileResult<Import> importBytes(const QByteArray& bytes, const ImportOptions& options,
                               const std::stop_token& stop) {
    return surveyBytes(bytes, options, stop).and_then([&](const Survey& survey) {
        return importSurvey(survey, options);
    });
}

FileResult<Matrix> matchingFeatures(const Survey& survey, const std::vector<std::string>& featureNames) {
    std::vector<Index> columns;
    for (Index column = 0; column < std::ssize(survey.columns); ++column) {
        if (isFeature(survey.columns[column])) {
            columns.push_back(column);
        }
    }
    const Index absent = std::ssize(survey.columns);
    if (survey.layout.hasHeader() || columns.size() != featureNames.size()) {
        columns.clear();
        for (const std::string& name : featureNames) {
            const auto found = std::ranges::find(survey.columns, asciiLower(name), [](const Column& column) {
                return asciiLower(column.name);
            });
            const bool zeros = survey.table.schema && survey.table.schema->omitsZeros &&
                               name.starts_with('x') && isNumber(name.substr(1));
            if (found == survey.columns.end() && !zeros) {
                return refuse(translatable("Files", "There is no column “%1”. The model needs these: %2."),
                              {excerpt(name), excerpt(featureNames)});
            }
            columns.push_back(found - survey.columns.begin());
        }
    }
    Matrix values(survey.size(), std::ssize(columns));
    for (Index feature = 0; feature < values.cols(); ++feature) {
        if (columns[feature] == absent) {
            values.col(feature).setZero();
            continue;
        }
        if (const auto sound = checkNumbers(survey, columns[feature]); !sound) {
            return tl::unexpected(sound.error());
        }
        values.col(feature) = survey.columns[columns[feature]].numbers;
    }
    return values;
}

} // namespace planelab
