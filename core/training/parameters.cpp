#include "core/training/parameters.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace planelab {
namespace {

constexpr std::string_view automatic = "auto";

std::string shortestText(double number) {
    std::array<char, 32> text{};
    const bool whole = number == std::trunc(number) && std::abs(number) < 1e15;
    char* const last = text.data() + text.size();
    return {text.data(), whole ? std::to_chars(text.data(), last, number, std::chars_format::fixed).ptr
                               : std::to_chars(text.data(), last, number).ptr};
}

template <typename Items, typename Format>
std::string joined(const Items& items, std::string_view separator, Format format) {
    std::string text;
    for (const auto& item : items) {
        text += text.empty() ? "" : separator;
        text += format(item);
    }
    return text;
}

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::optional<double> typedNumber(std::string_view text) {
    text = withoutBlanks(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<std::vector<double>> typedList(std::string_view text) {
    std::vector<double> numbers;
    while (!text.empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::optional<double> number = typedNumber(text.substr(0, comma));
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return numbers;
}

bool isList(ParameterKind kind) {
    return kind == ParameterKind::IntegerList || kind == ParameterKind::RealList;
}

bool accepts(const ParameterSpec& spec, const ParameterValue& value) {
    if (std::holds_alternative<std::monostate>(value)) {
        return std::holds_alternative<std::monostate>(spec.defaultValue);
    }
    if (spec.kind == ParameterKind::Toggle) {
        return std::holds_alternative<bool>(value);
    }
    if (spec.kind == ParameterKind::Choice) {
        const auto* id = std::get_if<std::string>(&value);
        return id != nullptr && std::ranges::count(spec.choices, *id, &Choice::id) > 0;
    }
    const bool whole = spec.kind == ParameterKind::Integer || spec.kind == ParameterKind::IntegerList;
    const auto inRange = [&](double number) {
        return number >= spec.allowed.low && number <= spec.allowed.high &&
               (!whole || number == std::trunc(number));
    };
    if (isList(spec.kind)) {
        const auto* numbers = std::get_if<std::vector<double>>(&value);
        return numbers != nullptr && numbers->size() <= spec.longestList &&
               std::ranges::all_of(*numbers, inRange);
    }
    return std::holds_alternative<double>(value) && inRange(std::get<double>(value));
}

tl::unexpected<Failure> refusal(const ParameterSpec& spec, const std::string& given) {
    const std::string key(spec.key);
    if (spec.kind == ParameterKind::Toggle || spec.kind == ParameterKind::Choice) {
        const std::string ids = joined(spec.choices, ", ", [](const Choice& choice) { return choice.id; });
        return fail(translatable("Core", "%1 must be one of %3, not “%2”."),
                    {key, given, ids.empty() ? "on, off" : ids});
    }
    std::vector arguments{key, given, shortestText(spec.allowed.low), shortestText(spec.allowed.high)};
    if (isList(spec.kind) && spec.longestList != SIZE_MAX) {
        arguments.push_back(std::to_string(spec.longestList));
        return fail(translatable("Core", "%1 must list at most %5 numbers from %3 to %4, not “%2”."),
                    arguments);
    }
    if (isList(spec.kind)) {
        return fail(translatable("Core", "%1 must list numbers from %3 to %4, not “%2”."), arguments);
    }
    return fail(spec.kind == ParameterKind::Integer
                    ? translatable("Core", "%1 must be a whole number from %3 to %4, not “%2”.")
                    : translatable("Core", "%1 must be a number from %3 to %4, not “%2”."),
                arguments);
}

std::optional<ParameterValue> typedValue(const ParameterSpec& spec, std::string_view text) {
    if (text == automatic) {
        return ParameterValue{};
    }
    if (spec.kind == ParameterKind::Toggle) {
        return text == "on" || text == "off" ? std::optional<ParameterValue>(text == "on") : std::nullopt;
    }
    if (spec.kind == ParameterKind::Choice) {
        return std::string(text);
    }
    if (isList(spec.kind)) {
        return typedList(text);
    }
    return typedNumber(text);
}

} // namespace

const ParameterValue& Parameters::at(std::string_view key) const {
    const auto found = values.find(key);
    if (found == values.end()) {
        throw std::logic_error("Undeclared parameter " + std::string(key));
    }
    return found->second;
}

std::optional<double> Parameters::chosenReal(std::string_view key) const {
    return std::holds_alternative<double>(at(key)) ? std::optional(real(key)) : std::nullopt;
}

const ParameterSpec* findParameter(ParameterTable table, std::string_view key) {
    const auto found = std::ranges::find(table, key, &ParameterSpec::key);
    return found == table.end() ? nullptr : &*found;
}

Parameters withDefaults(ParameterTable table, const Parameters& overrides) {
    Parameters complete;
    for (const ParameterSpec& spec : table) {
        const auto given = overrides.values.find(spec.key);
        complete.set(spec.key, given == overrides.values.end() ? spec.defaultValue : given->second);
    }
    return complete;
}

Result<ParameterValue> checkParameter(const ParameterSpec& spec, ParameterValue value) {
    if (!accepts(spec, value)) {
        return refusal(spec, formatParameter(value));
    }
    return value;
}

Result<ParameterValue> parseParameter(const ParameterSpec& spec, std::string_view text) {
    std::optional<ParameterValue> value = typedValue(spec, withoutBlanks(text));
    if (!value || !accepts(spec, *value)) {
        return refusal(spec, std::string(text));
    }
    return *std::move(value);
}

std::string formatParameter(const ParameterValue& value) {
    struct Formatter {
        std::string operator()(std::monostate /*unused*/) const { return std::string(automatic); }
        std::string operator()(bool on) const { return on ? "on" : "off"; }
        std::string operator()(double number) const { return shortestText(number); }
        std::string operator()(const std::string& id) const { return id; }
        std::string operator()(const std::vector<double>& list) const {
            return joined(list, ",", shortestText);
        }
    };
    return std::visit(Formatter{}, value);
}

} // namespace planelab
