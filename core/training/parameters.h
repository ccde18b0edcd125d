#pragma once

#include "core/result.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace planelab {

/// std::monostate means "automatic": the model works the value out from the data.
using ParameterValue = std::variant<std::monostate, bool, double, std::string, std::vector<double>>;

/// Settings by key. The getters expect a key that is present, as after withDefaults().
struct Parameters {
    std::map<std::string, ParameterValue, std::less<>> values;

    Parameters() = default;
    Parameters(std::initializer_list<decltype(values)::value_type> entries) : values(entries) {}

    const ParameterValue& at(std::string_view key) const;
    bool toggle(std::string_view key) const { return std::get<bool>(at(key)); }
    double real(std::string_view key) const { return std::get<double>(at(key)); }
    std::int64_t integer(std::string_view key) const { return static_cast<std::int64_t>(real(key)); }
    const std::string& choice(std::string_view key) const { return std::get<std::string>(at(key)); }
    const std::vector<double>& list(std::string_view key) const {
        return std::get<std::vector<double>>(at(key));
    }

    /// Empty where the value is automatic.
    std::optional<double> chosenReal(std::string_view key) const;

    void set(std::string_view key, ParameterValue value) { values[std::string(key)] = std::move(value); }

    bool operator==(const Parameters&) const = default;
};

enum class ParameterKind {
    Toggle,
    Choice,
    Integer,
    Real,
    Scale, ///< A real number that is best varied by factors, so its slider is logarithmic.
    IntegerList,
    RealList,
};

struct Choice {
    std::string_view id;
    Text label;
};

struct Interval {
    double low = 0;
    double high = 0;
};

/// One setting, declared once. It drives the form, the flag, validation and the scene file.
struct ParameterSpec {
    std::string_view key; ///< Also the flag's name: "max-steps" is --max-steps.
    ParameterKind kind = ParameterKind::Real;
    Text label;
    Text help;                   ///< What it does to the picture.
    ParameterValue defaultValue; ///< If this is automatic, users may choose "auto" too.
    Interval allowed;            ///< Inclusive, for a number or each entry of a list. May reach infinity.
    Interval slider;             ///< The useful part of `allowed`; left empty for no slider.
    std::size_t longestList = SIZE_MAX;
    std::vector<Choice> choices;
    std::string_view sharedFlag;      ///< A second flag that sets several parameters, as --c sets c1 and c2.
    std::vector<double> tuningValues; ///< What tuning tries, ascending; empty if it leaves this alone.

    /// Whether it matters under the other settings, as γ does only with a kernel. Empty for always.
    std::function<bool(const Parameters&)> appliesWhen;

    bool inForm = true;          ///< False where the window sets it by other means, such as clicks.
    bool twoClassesOnly = false; ///< It has no effect on one class against the rest.
    bool namesPoints = false;    ///< It refers to one particular run, so editing the points resets it.

    bool applies(const Parameters& parameters) const { return !appliesWhen || appliesWhen(parameters); }
};

using ParameterTable = std::span<const ParameterSpec>;

const ParameterSpec* findParameter(ParameterTable table, std::string_view key);

/// Every parameter of the table: from `overrides` if it is there, or else its default.
Parameters withDefaults(ParameterTable table, const Parameters& overrides = {});

/// Fails on a value of the wrong type or outside the allowed range.
Result<ParameterValue> checkParameter(const ParameterSpec& spec, ParameterValue value);

/// Reads and checks a value as people type it: "0.1", "inf", "auto", "on", "4,2".
Result<ParameterValue> parseParameter(const ParameterSpec& spec, std::string_view text);

/// The shortest text that parseParameter() reads back as the same value.
std::string formatParameter(const ParameterValue& value);

} // namespace planelab
