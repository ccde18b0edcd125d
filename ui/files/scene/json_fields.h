#pragma once

#include "core/linear_algebra.h"
#include "core/training/parameters.h"
#include "ui/files/file_error.h"
#include "ui/files/file_limits.h"

#include <QJsonObject>

namespace planelab {

/// A value in a JSON document that is not trusted. A getter that meets the wrong thing records the first
/// such fault, and returns a harmless value so that reading can go on.
class JsonField {
public:
    /// `fault` must outlive this field and all that are taken from it.
    JsonField(QJsonValue value, std::optional<FileError>& fault, std::string path = {});

    /// False for a member that is absent or null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue& value() const { return m_value; }

    JsonField operator[](std::string_view key) const;
    std::vector<std::string> keys() const;
    void allowOnly(std::initializer_list<std::string_view> known) const;

    /// Empty for an absent list.
    std::vector<JsonField> items() const;

    bool toggle() const;
    std::string text() const;
    double real(double low, double high) const;
    Index integer(Index low, Index high) const;
    /// By default it may lie some way past the largest data, as a view does.
    Point2 point(double reach = limits::magnitude * 1e20) const;
    ParameterValue parameter(const ParameterSpec& spec) const;

    /// The sentence's %1 is this field's path, and `arguments` follow.
    void reject(Text sentence, std::vector<std::string> arguments = {}) const;

private:
    QJsonValue m_value;
    std::optional<FileError>* m_fault;
    std::string m_path;
};

/// Automatic is "auto" and infinity "inf", as on the command line.
QJsonObject parametersToJson(const Parameters& parameters);

} // namespace planelab
