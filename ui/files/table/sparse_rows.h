#pragma once

#include "ui/files/table/table.h"

#include <span>

namespace planelab {

struct SparseEntry {
    Index column = 0;
    std::string_view value;
};

/// A column's number, as sparse formats write it.
std::optional<Index> sparseIndex(std::string_view text);

/// Adds a row of `omitted`, with `entries` in their places.
FileResult<void> addSparseRow(Table& table, std::span<const SparseEntry> entries,
                              std::span<const std::string> omitted, std::int64_t line);

} // namespace planelab
