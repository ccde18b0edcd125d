#include "ui/files/table/sparse_rows.h"

#include <charconv>

namespace planelab {

std::optional<Index> sparseIndex(std::string_view text) {
    std::uint32_t index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional<Index>(index)
                                                                    : std::nullopt;
}

FileResult<void> addSparseRow(Table& table, std::span<const SparseEntry> entries,
                              std::span<const std::string> omitted, std::int64_t line) {
    std::vector<std::optional<std::string_view>> given(omitted.size());
    for (const auto& [column, value] : entries) {
        if (column >= std::ssize(given) || given[column]) {
            return refuse(translatable("Files", "The index of the value “%1” is repeated or out of range."),
                          {excerpt(value)}, line);
        }
        given[column] = value;
    }
    for (std::size_t column = 0; column < given.size(); ++column) {
        table.addCell(given[column].value_or(omitted[column]));
    }
    return table.endRow(line);
}

} // namespace planelab
