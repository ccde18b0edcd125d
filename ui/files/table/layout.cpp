#include "ui/files/table/layout.h"

#include "ui/files/table/cells.h"
#include "ui/files/table/column_names.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace planelab {
namespace {

/// How far from either end titles and footnotes are looked for.
constexpr Index marginRows = 100;

struct RowShape {
    Index filled = 0;
    Index extent = 0;  ///< Up to the last filled cell.
    Index numbers = 0; ///< In the columns of numbers.
    Index words = 0;   ///< Likewise.
};

/// Tells data from the rest by comparing each row with the typical one.
class LayoutFinder {
public:
    explicit LayoutFinder(const Table& table) : m_table(table) {
        std::ranges::copy_if(spreadSample(table.rows()), std::back_inserter(m_sample),
                             [&](Index row) { return table.numbersIn(row) > 0; });
        m_width = commonest([&](Index row) { return table.width(row); });
        m_numeric.resize(m_width);
        for (Index column = 0; column < m_width; ++column) {
            Index balance = 0;
            for (const Index row : m_sample) {
                const std::string_view cell = table.cell(row, column);
                balance += isNumber(cell) ? 1 : isMissingNumber(cell) ? 0 : -1;
            }
            m_numeric[column] = balance > 0;
        }
        m_filled = commonest([&](Index row) { return shapeOf(row).filled; });
        m_extent = commonest([&](Index row) { return shapeOf(row).extent; });
    }

    FileResult<Layout> find() const {
        if (m_sample.empty()) {
            return refuse(translatable("Files", "No row holds numbers, so there are no points to read."));
        }
        if (const Index last = m_table.rows() - 1; m_width > 2 * m_table.rows() && m_table.numbersIn(0) > 0 &&
                                                   labelHint(m_table.cell(last, 0)) >= LabelHint::Usual &&
                                                   !recurs(last, 0)) {
            return refuse(
                translatable("Files",
                             "This table has a point in each column. Turn it so that each is a row."),
                {}, m_table.line(last));
        }
        Index body = 0;
        while (body < std::min(m_table.rows() - 1, marginRows) && (isHeaderLike(body) || !isSolid(body))) {
            ++body;
        }
        const std::optional<Index> header = bestHeader(body);
        Index end = m_table.rows();
        while (end > std::max(body + 1, m_table.rows() - marginRows) && isFootnote(end - 1)) {
            --end;
        }
        Layout layout{.names = namesFrom(header, body)};
        layout.rows.reserve(end);
        for (Index row = 0; row < m_table.rows(); ++row) {
            const bool isData = row < body
                                    ? row > header.value_or(-1) && isFlawedData(row, header.has_value())
                                    : row < end && !(header && repeats(row, *header));
            if (isData) {
                layout.rows.push_back(row);
            } else if (row != header) {
                layout.ignoredLines.push_back(m_table.line(row));
            }
        }
        std::ranges::copy(m_table.commentedRows, std::back_inserter(layout.ignoredLines));
        std::ranges::sort(layout.ignoredLines);
        return layout;
    }

    Index typicalExtent() const { return m_extent; }

private:
    template <typename Measure>
    Index commonest(Measure measure) const {
        std::map<Index, Index> counts;
        Index best = 0;
        Index bestCount = 0;
        for (const Index row : m_sample) {
            if (const Index value = measure(row); ++counts[value] > bestCount) {
                best = value;
                ++bestCount;
            }
        }
        return best;
    }

    RowShape shapeOf(Index row) const {
        RowShape shape;
        for (Index column = 0; column < m_table.width(row); ++column) {
            const std::string_view cell = m_table.cell(row, column);
            if (!cell.empty()) {
                ++shape.filled;
                shape.extent = column + 1;
            }
            if (column < m_width && m_numeric[column] && !isMissingNumber(cell)) {
                ++(isNumber(cell) ? shape.numbers : shape.words);
            }
        }
        return shape;
    }

    bool recurs(Index row, Index column) const {
        return std::ranges::any_of(m_sample, [&](Index other) {
            return other != row && m_table.cell(other, column) == m_table.cell(row, column);
        });
    }

    /// Data beyond doubt.
    bool isSolid(Index row) const {
        const RowShape shape = shapeOf(row);
        return shape.filled >= m_filled && shape.numbers > 0 && shape.words == 0;
    }

    /// For a row above the first solid one: whether it is data with a gap or a slip, and not a title or
    /// units.
    bool isFlawedData(Index row, bool belowHeader) const {
        const RowShape shape = shapeOf(row);
        if (belowHeader) {
            const bool full = shape.filled >= m_filled;
            return shape.numbers > 0 || (shape.words == 0 && full) ||
                   ((shape.words == 0 || full) && recurs(row, shape.extent - 1));
        }
        const bool fullWidth = m_table.separator == 0 ? shape.filled > 1 : m_table.width(row) >= m_extent;
        return shape.words == 0 ? fullWidth && 2 * shape.filled >= m_filled
                                : shape.numbers > 0 && shape.filled >= m_filled && shape.filled <= m_width;
    }

    bool namesLabel(Index row) const {
        for (Index column = 0; column < m_table.width(row); ++column) {
            const std::string_view cell = m_table.cell(row, column);
            // A lone "y" among numbers may as well mean yes.
            const bool isWord = cell.size() > 1 || shapeOf(row).numbers == 0 || countsColumns(row, column);
            if (isWord && labelHint(cell) >= LabelHint::Usual && !recurs(row, column)) {
                return true;
            }
        }
        return false;
    }

    /// pandas names columns 0, 1, 2, …, after an empty cell for its index.
    bool countsColumns(Index row, Index end) const {
        const Index first = m_table.cell(row, 0).empty() ? 1 : 0;
        for (Index column = first; column < end; ++column) {
            if (m_table.cell(row, column) != std::to_string(column - first)) {
                return false;
            }
        }
        return end - first >= 2 && row + 1 < m_table.rows() &&
               m_table.cell(row + 1, first).find_first_of(".,") != std::string_view::npos;
    }

    /// A first row such as "2019,2020,passed", or pandas' "0,1,0" for features joined to their labels:
    /// whole numbers above columns of decimals, and a last cell that is no label.
    bool numbersItsColumns(Index row) const {
        const Index last = shapeOf(row).extent - 1;
        const auto isDecimal = [&](Index at, Index column) {
            return m_table.cell(at, column).find_first_of(".,") != std::string_view::npos;
        };
        if (row != 0 || last < 2 || m_sample.size() < 10) {
            return false;
        }
        for (Index column = m_table.cell(row, 0).empty() ? 1 : 0; column < last; ++column) {
            const auto decimals =
                std::ranges::count_if(m_sample, [&](Index other) { return isDecimal(other, column); });
            if (isDecimal(row, column) || 4 * decimals < 3 * std::ssize(m_sample)) {
                return false;
            }
        }
        return m_table.cell(row, last) == "0" ? countsColumns(row, last)
                                              : !isNumber(m_table.cell(row, last)) && !recurs(row, last);
    }

    bool isHeaderLike(Index row) const {
        const RowShape shape = shapeOf(row);
        return (shape.words > 0 && shape.numbers == 0) || shape.words >= std::max<Index>(2, shape.numbers) ||
               namesLabel(row) || numbersItsColumns(row) ||
               (shape.extent > 2 && countsColumns(row, shape.extent));
    }

    /// Of titles, group names, column names and units, the column names are the most varied.
    std::optional<Index> bestHeader(Index body) const {
        std::optional<Index> best;
        std::tuple<Index, bool, bool> bestScore;
        for (Index row = 0; row < body; ++row) {
            std::set<std::string_view> names;
            for (Index column = 0; column < m_table.width(row); ++column) {
                names.insert(m_table.cell(row, column));
            }
            names.erase("");
            const bool adjoins = m_table.line(row + 1) == m_table.line(row) + 1;
            const Index filled = shapeOf(row).filled;
            const bool wideEnough = filled >= m_filled ||
                                    (filled > 1 && 2 * filled > m_filled - 1 && adjoins) ||
                                    (filled > 1 && namesLabel(row));
            const std::tuple score(std::min(std::ssize(names), m_filled), namesLabel(row), adjoins);
            // Between blanks, names of several words cannot be matched to the columns.
            const bool tooWide = m_table.separator == ' ' && filled > m_width;
            if (wideEnough && !tooWide && isHeaderLike(row) && (!best || score > bestScore)) {
                best = row;
                bestScore = score;
            }
        }
        return best;
    }

    std::vector<std::string> namesFrom(std::optional<Index> header, Index body) const {
        if (!header) {
            return std::ssize(m_table.commentedNames) == m_extent ? m_table.commentedNames
                                                                  : std::vector<std::string>();
        }
        // R leaves the column of row names out of the header.
        const std::string_view first = m_table.cell(body, 0);
        const bool rowNames = m_table.separator != 0 && m_table.width(*header) + 1 == m_extent &&
                              !recurs(body, 0) &&
                              (!isNumber(first) || first.find_first_of(".,-") == first.npos);
        std::vector<std::string> names(rowNames ? 1 : 0);
        const Index extent = shapeOf(*header).extent;
        for (Index column = 0; column < extent; ++column) {
            names.emplace_back(m_table.cell(*header, column));
        }
        return names;
    }

    bool isFootnote(Index row) const {
        const RowShape shape = shapeOf(row);
        Index first = 0;
        while (m_table.cell(row, first).empty()) {
            ++first;
        }
        const bool apart = m_table.line(row) > m_table.line(row - 1) + 1 || m_table.numbersIn(row - 1) == 0;
        const bool prose =
            shape.numbers == 0 &&
            (shape.filled == 1 || m_table.separator == ' ' || (apart && shape.filled < m_filled)) &&
            !isMissingNumber(m_table.cell(row, first));
        return (prose || namesSummary(m_table.cell(row, first))) && !recurs(row, first);
    }

    /// Joining files repeats their header.
    bool repeats(Index row, Index header) const {
        for (Index column = 0; column < m_table.width(row); ++column) {
            if (m_table.cell(row, column) != m_table.cell(header, column)) {
                return false;
            }
        }
        return true;
    }

    const Table& m_table;
    std::vector<Index> m_sample; ///< Rows that hold numbers.
    std::vector<bool> m_numeric;
    Index m_width = 0;
    Index m_filled = 0;
    Index m_extent = 0;
};

/// In delimited text, a row of another length has its cells under the wrong columns.
FileResult<Layout> withWidthsChecked(const Table& table, Layout layout, Index least) {
    Index columns = std::max(least, std::ssize(layout.names));
    std::map<Index, Index> counts;
    for (const Index sample : spreadSample(std::ssize(layout.rows))) {
        // A last column that is mostly empty still has its separator in most rows.
        if (const Index width = table.width(layout.rows[sample]);
            !table.schema && 2 * ++counts[width] > std::min<Index>(std::ssize(layout.rows), 400)) {
            columns = std::max(columns, width);
        }
    }
    for (const Index row : layout.rows) {
        Index extent = table.width(row);
        while (extent > columns && table.cell(row, extent - 1).empty()) {
            --extent;
        }
        if (table.separator != 0 && (extent < least || extent > columns)) {
            return refuse(translatable("Files", "The number of cells in this row is %1, but should be %2."),
                          {std::to_string(extent), std::to_string(extent < least ? least : columns)},
                          table.line(row));
        }
        columns = std::max(columns, extent);
    }
    layout.names.resize(columns);
    const Index rows = std::ssize(layout.rows);
    return checkTableSize(rows, columns, rows * columns).map([&] { return std::move(layout); });
}

} // namespace

bool Layout::hasHeader() const {
    return !std::ranges::all_of(names, &std::string::empty);
}

FileResult<Layout> findLayout(const Table& table) {
    if (table.rows() == 0) {
        return refuse(translatable("Files", "There are no rows to read."));
    }
    if (table.schema) {
        Layout layout{.names = table.schema->names, .rows = std::vector<Index>(table.rows())};
        std::iota(layout.rows.begin(), layout.rows.end(), Index{0});
        return withWidthsChecked(table, std::move(layout), std::ssize(table.schema->names));
    }
    const LayoutFinder finder(table);
    return finder.find().and_then(
        [&](Layout layout) { return withWidthsChecked(table, std::move(layout), finder.typicalExtent()); });
}

std::vector<Index> spreadSample(Index count) {
    std::vector<Index> sample(std::min<Index>(count, 400));
    for (Index i = 0; i < std::ssize(sample); ++i) {
        sample[i] = i * count / std::ssize(sample);
    }
    return sample;
}

} // namespace planelab
