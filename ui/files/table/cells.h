#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace planelab {

enum class DecimalMark { Point, Comma };

/// A number as programs write it, such as "-1.5e3" or "inf". One too large for a double is infinite.
std::optional<double> plainNumber(std::string_view text);

/// A cell's value under each decimal mark, where the other mark may group thousands.
/// "1,234" has both readings, "1,5" and "1.5" have one each, and "15" has the same twice.
struct NumberReadings {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    bool any() const { return withPoint || withComma; }
    bool ambiguous() const { return withPoint && withComma && *withPoint != *withComma; }

    /// The reading under `mark`, or else the only one.
    std::optional<double> under(DecimalMark mark) const {
        return (mark == DecimalMark::Comma && withComma) || !withPoint ? withComma : withPoint;
    }
};

NumberReadings readNumber(std::string_view cell);

inline bool isNumber(std::string_view cell) {
    return plainNumber(cell) || readNumber(cell).any();
}

/// Such as "12 kg", "40%" or "$3".
bool isNumberWithUnit(std::string_view cell);

bool beginsWithSpreadsheetError(std::string_view text);

/// Empty, or a mark such as "NA" or "?".
bool isMissingLabel(std::string_view cell);

/// Also "-" and "none", which can name classes.
bool isMissingNumber(std::string_view cell);

/// The same for all spellings of a class: 1, +1 and 1.0; or Yes, yes and "yes.".
std::string classKey(std::string_view label);

/// The shortest text that reads back as `value`.
std::string exactText(double value);

std::string asciiLower(std::string_view text);

} // namespace planelab
