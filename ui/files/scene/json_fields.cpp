#include "ui/files/scene/json_fields.h"

#include "ui/files/table/cells.h"

#include <QJsonArray>

#include <cmath>

namespace planelab {

JsonField::JsonField(QJsonValue value, std::optional<FileError>& fault, std::string path)
    : m_value(std::move(value)), m_fault(&fault), m_path(std::move(path)) {}

void JsonField::reject(Text sentence, std::vector<std::string> arguments) const {
    if (!*m_fault) {
        arguments.insert(arguments.begin(), m_path);
        *m_fault = FileError{{sentence, std::move(arguments)}};
    }
}

JsonField JsonField::operator[](std::string_view key) const {
    return {m_value[QString::fromUtf8(key)], *m_fault, (m_path.empty() ? "" : m_path + '.') + excerpt(key)};
}

std::vector<std::string> JsonField::keys() const {
    if (*this && !m_value.isObject()) {
        reject(translatable("Files", "“%1” must be a JSON object."));
    }
    std::vector<std::string> keys;
    for (const QString& key : m_value.toObject().keys()) {
        keys.push_back(key.toStdString());
    }
    return keys;
}

void JsonField::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::count(known, key) == 0) {
            (*this)[key].reject(translatable("Files", "“%1” is not a known setting."));
        }
    }
}

std::vector<JsonField> JsonField::items() const {
    if (*this && !m_value.isArray()) {
        reject(translatable("Files", "“%1” must be a list."));
    }
    std::vector<JsonField> items;
    for (const QJsonValue item : m_value.toArray()) {
        items.emplace_back(item, *m_fault, m_path);
    }
    return items;
}

bool JsonField::toggle() const {
    if (!m_value.isBool()) {
        reject(translatable("Files", "“%1” must be true or false."));
    }
    return m_value.toBool();
}

std::string JsonField::text() const {
    if (!m_value.isString()) {
        reject(translatable("Files", "“%1” must be text."));
    }
    return m_value.toString().toStdString();
}

double JsonField::real(double low, double high) const {
    const double number = m_value.toDouble(NAN);
    if (number >= low && number <= high) {
        return number;
    }
    reject(translatable("Files", "“%1” must be a number from %2 to %3."), {exactText(low), exactText(high)});
    return low;
}

Index JsonField::integer(Index low, Index high) const {
    const Index number = m_value.toInteger(low - 1);
    if (number >= low && number <= high) {
        return number;
    }
    reject(translatable("Files", "“%1” must be a whole number from %2 to %3."),
           {std::to_string(low), std::to_string(high)});
    return low;
}

Point2 JsonField::point(double reach) const {
    const std::vector<JsonField> pair = items();
    if (pair.size() != 2) {
        reject(translatable("Files", "“%1” must be a pair of numbers."));
        return Point2::Zero();
    }
    return {pair[0].real(-reach, reach), pair[1].real(-reach, reach)};
}

ParameterValue JsonField::parameter(const ParameterSpec& spec) const {
    Result<ParameterValue> value;
    if (m_value.isString()) {
        value = parseParameter(spec, text());
    } else if (m_value.isArray()) {
        std::vector<double> numbers;
        for (const JsonField& item : items()) {
            numbers.push_back(item.m_value.toDouble(NAN));
        }
        value = checkParameter(spec, std::move(numbers));
    } else {
        value = checkParameter(spec, m_value.isBool() ? ParameterValue(toggle()) : m_value.toDouble(NAN));
    }
    if (!value && !*m_fault) {
        *m_fault = FileError{value.error()};
    }
    return value.value_or(spec.defaultValue);
}

QJsonObject parametersToJson(const Parameters& parameters) {
    QJsonObject object;
    for (const auto& [key, value] : parameters.values) {
        QJsonValue json;
        if (const auto* on = std::get_if<bool>(&value)) {
            json = *on;
        } else if (const auto* number = std::get_if<double>(&value);
                   number != nullptr && std::isfinite(*number)) {
            json = *number;
        } else if (const auto* list = std::get_if<std::vector<double>>(&value)) {
            QJsonArray numbers;
            std::ranges::copy(*list, std::back_inserter(numbers));
            json = numbers;
        } else {
            json = QString::fromStdString(formatParameter(value));
        }
        object[QString::fromStdString(key)] = json;
    }
    return object;
}

} // namespace planelab
