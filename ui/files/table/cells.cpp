#include "ui/files/table/cells.h"

#include "ui/files/table/lines.h"

#include <QString>

#include <array>
#include <charconv>
#include <cmath>

namespace planelab {
namespace {

constexpr std::size_t longestNumber = 400;

/// Full-width forms, the true minus sign and no-break spaces as their ASCII counterparts.
std::string withAsciiForms(std::string_view cell) {
    if (std::ranges::all_of(cell, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) {
        return std::string(cell);
    }
    QString text = QString::fromUtf8(cell);
    for (QChar& c : text) {
        if (c >= u'！' && c <= u'～') {
            c = QChar(c.unicode() - u'！' + u'!');
        } else if (c == u'−') {
            c = u'-';
        } else if (c.isSpace()) {
            c = u' ';
        }
    }
    return text.trimmed().toStdString();
}

/// Whether `digits` are grouped by threes, as in 12,345,678.
bool groupsThousands(std::string_view digits, char separator) {
    const std::size_t first = digits.find(separator);
    if (first == 0 || first > 3 || digits.front() == '0' || (digits.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i % 4 == first % 4 ? digits[i] != separator : !isDigit(digits[i])) {
            return false;
        }
    }
    return true;
}

std::optional<double> numberWithMarks(std::string text, char decimal, char group) {
    const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::string_view whole = std::string_view(text).substr(0, text.find(decimal)).substr(start);
    for (const char separator : {group, ' ', '\''}) {
        if (std::ranges::count(text, separator) == std::ranges::count(whole, separator) &&
            groupsThousands(whole, separator)) {
            std::erase(text, separator);
            break;
        }
    }
    if (text.find(group) != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace(text, decimal, '.');
    return plainNumber(text);
}

bool isMarkAmong(std::string_view cell, std::initializer_list<std::string_view> marks) {
    return cell.size() <= 8 && std::ranges::count(marks, asciiLower(cell)) > 0;
}

} // namespace

std::optional<double> plainNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (end != text.data() + text.size() || error == std::errc::invalid_argument || std::isnan(value)) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return text.find('-', 1) == std::string_view::npos ? HUGE_VAL : 0.0;
    }
    return value;
}

NumberReadings readNumber(std::string_view cell) {
    if (cell.size() > longestNumber) {
        return {};
    }
    const std::string text = withAsciiForms(cell);
    return {numberWithMarks(text, '.', ','), numberWithMarks(text, ',', '.')};
}

bool isNumberWithUnit(std::string_view cell) {
    const auto digits = std::ranges::find_if(cell, isDigit);
    const auto unit = std::ranges::find_if(cell.rbegin(), cell.rend(), isDigit).base();
    if (digits >= unit || !isNumber({digits, unit})) {
        return false;
    }
    return isMarkAmong(trimmed({cell.begin(), digits}),
                       {"", "-", "(", "[", "[[", "<", ">", "$", "€", "£", "¥", "￥"}) &&
           cell.end() - unit <= 10;
}

bool beginsWithSpreadsheetError(std::string_view text) {
    constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
    return text.starts_with('#') &&
           std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

bool isMissingLabel(std::string_view cell) {
    return isMarkAmong(cell,
                       {"", "na", "n/a", "n.a.", "nan", "-nan", "?", "null", "<null>", "<na>", "\\n"}) ||
           beginsWithSpreadsheetError(cell);
}

bool isMissingNumber(std::string_view cell) {
    return isMissingLabel(cell) ||
           isMarkAmong(cell, {"-", "--", "–", "—", ".", "/", "*", "none", "missing", "无", "缺失", "？"});
}

std::string classKey(std::string_view label) {
    if (const auto number = readNumber(label).under(DecimalMark::Point)) {
        return exactText(*number + 0.0); // The sum turns −0 into 0.
    }
    QString key = QString::fromUtf8(label).normalized(QString::NormalizationForm_KC).simplified();
    if (key.size() > 1 && (key.endsWith('.') || key.endsWith(u'。'))) {
        key.chop(1);
    }
    // Single letters keep their case: "a" and "A" are two classes of handwriting.
    return (key.size() > 1 ? key.toCaseFolded() : key).toStdString();
}

std::string exactText(double value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

} // namespace planelab
