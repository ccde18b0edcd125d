#include "ui/files/file_limits.h"
#include "ui/files/table/cells.h"
#include "ui/files/table/formats.h"
#include "ui/files/table/sparse_rows.h"

namespace planelab {
namespace {

/// "label index:value index:value … # comment".
struct LibsvmLine {
    std::string_view label;
    std::vector<SparseEntry> entries;
    std::string_view fault; ///< The first word that is no index:value pair.
};

LibsvmLine splitLibsvmLine(std::string_view text) {
    text = text.substr(0, text.find('#'));
    LibsvmLine line{.label = takeWord(text)};
    for (auto word = takeWord(text); !word.empty() && std::ssize(line.entries) <= limits::columns;
         word = takeWord(text)) {
        const std::size_t colon = word.find(':');
        const std::optional<Index> index = sparseIndex(word.substr(0, colon));
        if (index && colon != std::string_view::npos) {
            line.entries.push_back({*index, word.substr(colon + 1)});
        } else if (!word.starts_with("qid:")) {
            line.fault = word;
            break;
        }
    }
    return line;
}

} // namespace

bool isLibsvm(Lines lines) {
    // A point at the origin has a label alone, so the first line may not tell.
    for (int tried = 0; tried < 20 && lines.advanceToContent(); ++tried) {
        const LibsvmLine line = splitLibsvmLine(lines.text());
        if (!line.entries.empty() && line.label.find_first_of(",;") == std::string_view::npos &&
            line.fault.empty() && plainNumber(line.entries.front().value) && plainNumber(line.label)) {
            return true;
        }
    }
    return false;
}

FileResult<Table> readLibsvm(const Lines& start, const std::stop_token& stop) {
    Index lowest = 1; // Some writers count from 0.
    Index highest = 0;
    Index rows = 0;
    for (Lines lines = start; lines.advanceToContent() && !stop.stop_requested();) {
        const LibsvmLine line = splitLibsvmLine(lines.text());
        if (!line.fault.empty()) {
            return refuse(translatable("Files", "“%1” is not of the form index:value."),
                          {excerpt(line.fault)}, lines.number());
        }
        for (const SparseEntry& entry : line.entries) {
            lowest = std::min(lowest, entry.column);
            highest = std::max(highest, entry.column);
        }
        const Index columns = highest - lowest + 2;
        ++rows;
        if (const auto fits = checkTableSize(rows, columns, rows * columns, lines.number()); !fits) {
            return tl::unexpected(fits.error());
        }
    }
    Table table;
    table.schema = {.names = {""}, .label = 0, .omitsZeros = true};
    for (Index index = lowest; index <= highest; ++index) {
        table.schema->names.push_back("x" + std::to_string(index));
    }
    const std::vector<std::string> zeros(table.schema->names.size(), "0");
    for (Lines lines = start; lines.advanceToContent();) {
        if (stop.stop_requested()) {
            return readingCancelled();
        }
        LibsvmLine line = splitLibsvmLine(lines.text());
        for (SparseEntry& entry : line.entries) {
            entry.column += 1 - lowest;
        }
        line.entries.push_back({0, line.label});
        if (const auto added = addSparseRow(table, line.entries, zeros, lines.number()); !added) {
            return tl::unexpected(added.error());
        }
    }
    return table;
}

} // namespace planelab
