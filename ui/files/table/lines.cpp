#include "ui/files/table/lines.h"

#include "ui/files/table/cells.h"

namespace planelab {

bool Lines::atComment() const {
    const std::string_view text = trimmed(m_line);
    if (text.starts_with('#')) {
        // "#,x,y" is a header, and "#N/A,2,1" and "#ff0000,2,1" are rows. "#0.5,2,1" is one that is switched
        // off.
        constexpr std::string_view separators = ",;\t";
        const std::size_t end = text.find_first_of(separators);
        if (end == text.npos) {
            return !beginsWithSpreadsheetError(text);
        }
        const std::string_view first = text.substr(1, end - 1);
        const std::string_view rest = text.substr(end + 1);
        const bool isRow = std::ranges::none_of(first, isBlank) && !isNumber(first) &&
                           isNumber(trimmed(rest.substr(0, rest.find_first_of(separators))));
        const bool isHeader = first.empty() && text[end] != '\t';
        return !isHeader && !isRow && !beginsWithSpreadsheetError(text);
    }
    return text.starts_with('%') || text.starts_with("//");
}

} // namespace planelab
