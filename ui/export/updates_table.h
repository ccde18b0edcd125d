#pragma once

#include "core/evaluation/cross_validation.h"
#include "ui/export/text_tables.h"
#include "ui/models/moment.h"

namespace planelab {

/// One row for each step of the moment's run, which must have its trace. Markdown and LaTeX hold the table
/// that the window shows. CSV is for computing with, so it has one number a column.
Result<QByteArray> updatesTable(const Moment& moment, TableFormat format, const std::stop_token& stop = {},
                                const Progress& progress = {});

} // namespace planelab
