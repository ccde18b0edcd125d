#pragma once

#include "ui/files/table/survey.h"

namespace planelab {

/// The columns that number or name the rows, and so are no features.
std::vector<Index> findIdentifiers(const Survey& survey);

struct LabelGuess {
    Index column = 0;
    std::optional<Index> rival; ///< Another column that looks as much like the label.
};

/// By the format's word, or the columns' names, or else by the values in the last and the first column.
FileResult<LabelGuess> findLabel(const Survey& survey);

/// The largest number, or the affirmative word, or else the first.
Index defaultPositive(const std::vector<std::string>& classNames);

} // namespace planelab
