#include "ui/files/file_limits.h"
#include "ui/files/table/cells.h"
#include "ui/files/table/formats.h"
#include "ui/files/table/sparse_rows.h"

namespace planelab {
namespace {

/// Removes a name or a value from the start of `text`: a quoted one, or one that runs up to any of `ends`.
std::string_view takeArffItem(std::string_view& text, std::string_view ends) {
    text = trimmed(text);
    const bool quoted = text.starts_with('\'') || text.starts_with('"');
    const std::size_t end =
        std::min(quoted ? text.find(text.front(), 1) : text.find_first_of(ends), text.size());
    const std::string_view item = quoted ? text.substr(1, end - 1) : trimmed(text.substr(0, end));
    text = trimmed(text.substr(std::min(quoted ? end + 1 : end, text.size())));
    return item;
}

std::vector<std::string_view> arffList(std::string_view text) {
    std::vector<std::string_view> items;
    while (!text.empty() && std::ssize(items) <= limits::columns) {
        items.push_back(takeArffItem(text, ","));
        text.remove_prefix(text.starts_with(',') ? 1 : 0);
    }
    return items;
}

struct ArffHeader {
    std::vector<std::string> names;
    std::vector<std::string> omitted; ///< What a sparse row leaves out: 0, or the first nominal value.
    bool endsInNominal = false;
    std::vector<std::string_view> inputs; ///< KEEL's.
    std::vector<std::string_view> outputs;

    void declare(std::string_view text) {
        names.emplace_back(takeArffItem(text, " \t{"));
        endsInNominal = text.starts_with('{');
        text.remove_prefix(endsInNominal ? 1 : 0);
        omitted.emplace_back(endsInNominal ? takeArffItem(text, ",}") : "0");
    }

    Table::Schema schema() const {
        Table::Schema schema{.names = names};
        for (Index column = 0; column < std::ssize(names); ++column) {
            const std::string& name = names[column];
            const bool isLast = column + 1 == std::ssize(names);
            const bool isLabel = outputs.empty() ? asciiLower(name) == "class" || (isLast && endsInNominal)
                                                 : name == outputs.front();
            if (isLabel && !schema.label) {
                schema.label = column;
            } else if (!inputs.empty() && std::ranges::count(inputs, name) == 0) {
                schema.unused.push_back(column);
            }
        }
        return schema;
    }
};

/// Leaves `lines` at @data.
FileResult<ArffHeader> readArffHeader(Lines& lines) {
    ArffHeader header;
    while (lines.advanceToContent()) {
        std::string_view text = lines.text();
        const std::string keyword = asciiLower(takeWord(text));
        if (keyword == "@data") {
            return header;
        }
        if (keyword == "@attribute") {
            header.declare(text);
        } else if (keyword.starts_with("@input")) {
            header.inputs = arffList(text);
        } else if (keyword.starts_with("@output")) {
            header.outputs = arffList(text);
        }
        if (const auto fits = checkTableSize(0, std::ssize(header.names), 0, lines.number()); !fits) {
            return tl::unexpected(fits.error());
        }
    }
    return refuse(translatable("Files", "The ARFF header is not followed by @data."), {}, lines.number());
}

/// Rows such as "{0 1.5, 3 yes}".
FileResult<Table> readSparseArff(Lines lines, const ArffHeader& header, const std::stop_token& stop) {
    Table table;
    while (lines.advanceToContent()) {
        if (stop.stop_requested()) {
            return readingCancelled();
        }
        std::vector<SparseEntry> entries;
        std::string_view text = trimmed(lines.text());
        while (text.starts_with(entries.empty() ? '{' : ',') && entries.size() <= header.names.size()) {
            text.remove_prefix(1);
            const std::optional<Index> index = sparseIndex(takeArffItem(text, " \t}"));
            if (!index) {
                break;
            }
            entries.push_back({*index, takeArffItem(text, ",}")});
        }
        if (!text.starts_with('}')) {
            return refuse(translatable("Files", "This row is not of the form {index value, index value}."),
                          {}, lines.number());
        }
        if (const auto added = addSparseRow(table, entries, header.omitted, lines.number()); !added) {
            return tl::unexpected(added.error());
        }
    }
    return table;
}

} // namespace

bool isArff(Lines lines) {
    std::string_view text = lines.advanceToContent() ? lines.text() : "";
    const std::string keyword = asciiLower(takeWord(text).substr(0, 20));
    return keyword == "@relation" || keyword == "@attribute";
}

FileResult<Table> readArff(Lines lines, const std::stop_token& stop) {
    return readArffHeader(lines).and_then([&](const ArffHeader& header) {
        Lines first = lines;
        const bool sparse = first.advanceToContent() && trimmed(first.text()).starts_with('{');
        const std::size_t quoteAt = lines.rest().find_first_of("'\"");
        const char quote = quoteAt == std::string_view::npos ? '"' : lines.rest()[quoteAt];
        FileResult<Table> table =
            sparse ? readSparseArff(lines, header, stop) : readDelimited(lines, quote, stop);
        if (table) {
            table->schema = header.schema();
        }
        return table;
    });
}

} // namespace planelab
