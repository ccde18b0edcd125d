#include "ui/files/table/cells.h"
#include "ui/files/table/column_names.h"
#include "ui/files/table/formats.h"

#include <csv.h>

#include <map>

namespace planelab {
namespace {

constexpr std::string_view blankRuns = " ";

/// Feeds libcsv a line at a time, so that every row knows its line.
class RowSplitter {
public:
    RowSplitter(std::string_view separator, char quote) : m_separator(separator), m_quote(quote) {
        m_table.separator = separator.size() == 1 ? separator.front() : ',';
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, m_table.separator);
        csv_set_quote(&m_parser, quote);
        csv_set_blk_size(&m_parser, 1U << 16U);
    }
    ~RowSplitter() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RowSplitter)

    /// True while a quoted cell runs on over a line's end.
    bool withinRow() const { return m_withinRow; }
    std::int64_t rowLine() const { return m_rowLine; }
    Table& table() { return m_table; }

    FileResult<void> add(std::string_view line, std::int64_t number) {
        m_rowLine = m_withinRow ? m_rowLine : number;
        if (m_separator == blankRuns || m_separator.size() > 1) {
            line = withPlainSeparators(line);
        }
        m_withinRow = true;
        parse(line);
        parse("\n");
        return m_withinRow ? FileResult<void>() : m_table.endRow(m_rowLine);
    }

private:
    void parse(std::string_view text) {
        const auto onCell = [](void* cell, std::size_t size, void* self) {
            static_cast<RowSplitter*>(self)->m_table.addCell({static_cast<const char*>(cell), size});
        };
        const auto onRow = [](int /*terminator*/, void* self) {
            static_cast<RowSplitter*>(self)->m_withinRow = false;
        };
        csv_parse(&m_parser, text.data(), text.size(), onCell, onRow, this);
    }

    /// libcsv knows separators of one byte alone.
    std::string_view withPlainSeparators(std::string_view line) {
        m_rewritten.clear();
        bool quoted = m_withinRow;
        for (line = trimmed(line); !line.empty();) {
            if (!quoted && m_separator == blankRuns && isBlank(line.front())) {
                m_rewritten += m_table.separator;
                line = trimmed(line);
            } else if (!quoted && line.starts_with(m_separator)) {
                m_rewritten += m_table.separator;
                line.remove_prefix(m_separator.size());
            } else {
                quoted = quoted != (line.front() == m_quote);
                m_rewritten += line.front();
                line.remove_prefix(1);
            }
        }
        return m_rewritten;
    }

    csv_parser m_parser{};
    std::string_view m_separator;
    char m_quote;
    Table m_table;
    std::string m_rewritten;
    std::int64_t m_rowLine = 0;
    bool m_withinRow = false;
};

/// How well a separator splits the start of a file: what the rows of the commonest width hold.
struct SeparatorTrial {
    Index numbers = 0;
    Index rows = 0;

    auto operator<=>(const SeparatorTrial&) const = default;
};

SeparatorTrial trySeparator(Lines lines, std::string_view separator, char quote) {
    RowSplitter splitter(separator, quote);
    const Table& table = splitter.table();
    for (std::size_t bytes = 0; table.rows() < 300 && bytes < 100'000 && lines.advanceToContent();) {
        const std::string_view line = lines.text().substr(0, 100'000);
        bytes += line.size();
        if (!splitter.add(line, lines.number())) {
            break;
        }
    }
    std::map<Index, SeparatorTrial> byWidth;
    SeparatorTrial best;
    for (Index row = 0; row < table.rows(); ++row) {
        const Index numbers = table.numbersIn(row);
        if (numbers > 0 && table.width(row) > 1) {
            SeparatorTrial& trial = byWidth[table.width(row)];
            trial = {trial.numbers + numbers, trial.rows + 1};
            best = std::max(best, trial);
        }
    }
    return best;
}

std::string_view chooseSeparator(const Lines& lines, char quote) {
    std::string_view chosen = ",";
    SeparatorTrial best;
    for (const std::string_view separator : {"\t", ";", ",", "|", "，"}) {
        if (const SeparatorTrial trial = trySeparator(lines, separator, quote); trial > best) {
            best = trial;
            chosen = separator;
        }
    }
    // Blanks also occur within cells, as in "12 kg", so they win only where the others do badly.
    const SeparatorTrial blanks = trySeparator(lines, blankRuns, quote);
    const bool othersDoBadly = blanks.rows > best.rows || 2 * best.numbers < 3 * best.rows;
    return othersDoBadly && blanks.numbers > best.numbers ? blankRuns : chosen;
}

/// NumPy writes its header as a comment.
std::vector<std::string> namesInLastComment(Lines lines, std::string_view separator, char quote) {
    std::string_view comment;
    while (lines.advance() && (lines.atComment() || trimmed(lines.text()).empty())) {
        comment = trimmed(lines.text());
    }
    comment.remove_prefix(std::min(comment.find_first_not_of("#%/ "), comment.size()));
    RowSplitter splitter(separator, quote);
    const Table& table = splitter.table();
    if (!splitter.add(comment, 0) || table.rows() == 0) {
        return {};
    }
    std::vector<std::string> names;
    names.reserve(table.width(0));
    for (Index column = 0; column < table.width(0); ++column) {
        names.emplace_back(table.cell(0, column));
    }
    // Any sentence splits at blanks, so there it takes a telling name.
    const auto telling = [](const std::string& name) { return labelHint(name) >= LabelHint::Usual; };
    const bool plausible = separator != blankRuns || std::ranges::any_of(names, telling);
    return plausible && std::ranges::none_of(names, isNumber) ? names : std::vector<std::string>();
}

} // namespace

FileResult<Table> readDelimited(const Lines& lines, char quote, const std::stop_token& stop) {
    const std::string_view separator = chooseSeparator(lines, quote);
    RowSplitter splitter(separator, quote);
    for (Lines rest = lines; rest.advance();) {
        if (stop.stop_requested()) {
            return readingCancelled();
        }
        if (!splitter.withinRow() && (trimmed(rest.text()).empty() || rest.atComment())) {
            if (splitter.table().rows() > 0 && std::ranges::any_of(rest.text(), isDigit)) {
                splitter.table().commentedRows.push_back(rest.number());
            }
            continue;
        }
        if (const auto added = splitter.add(rest.text(), rest.number()); !added) {
            return tl::unexpected(added.error());
        }
    }
    if (splitter.withinRow()) {
        return refuse(translatable("Files", "A quotation mark opens here and never closes."), {},
                      splitter.rowLine());
    }
    splitter.table().commentedNames = namesInLastComment(lines, separator, quote);
    return std::move(splitter.table());
}

} // namespace planelab
