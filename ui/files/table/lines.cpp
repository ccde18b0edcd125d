#include "ui/files/table/lines.h"

#include "ui/files/table/cells.h"

namespace planelab {

bool Lines::atComment() const {
    const std::string_view text = trimmed(m_line);
    if (text.starts_with('#')) {
        // "#,x,y" is a header, and "#N/A,2,1" a row.
        return text.find_first_of(",;") != 1 && !beginsWithSpreadsheetError(text);
    }
    return text.starts_with('%') || text.starts_with("//");
}

} // namespace planelab
