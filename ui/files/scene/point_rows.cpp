#include "ui/files/scene/point_rows.h"

#include "ui/files/file_limits.h"
#include "ui/files/table/lines.h"
#include "ui/files/table/table.h"

#include <array>
#include <charconv>
#include <cmath>

namespace planelab {
namespace {

/// Leaves room for the ids of all the points that will ever be added.
constexpr double largestPointId = 2e9;

template <typename Number>
void appendJsonNumber(QByteArray& json, Number number) {
    std::array<char, 32> text{};
    json.append(text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
}

class RowScanner {
public:
    explicit RowScanner(std::string_view text) : m_text(text), m_rest(text) {}

    std::int64_t linesPassed() const {
        return std::ranges::count(m_text.substr(0, m_rest.data() - m_text.data()), '\n');
    }

    bool take(std::string_view token) {
        m_rest = trimmed(m_rest);
        const bool found = m_rest.starts_with(token);
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    /// False unless a list of at most `most` numbers or nulls comes next.
    bool takeRow(std::vector<double>& row, std::size_t most) {
        row.clear();
        while (row.size() < most && take(row.empty() ? "[" : ",")) {
            double value = NAN;
            if (!take("null")) {
                const auto [end, error] =
                    std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
                if (error != std::errc{} || !(std::abs(value) <= limits::magnitude)) {
                    return false;
                }
                m_rest.remove_prefix(end - m_rest.data());
            }
            row.push_back(value);
        }
        return !row.empty() && take("]");
    }

private:
    std::string_view m_text;
    std::string_view m_rest;
};

bool isWholeWithin(double value, double low, double high) {
    return value >= low && value <= high && value == std::floor(value);
}

} // namespace

void appendPointRows(QByteArray& json, const Dataset& data) {
    json += '[';
    for (Index row = 0; row < data.size(); ++row) {
        json += row == 0 ? "\n  [" : ",\n  [";
        for (const double value : data.values.row(row)) {
            if (std::isnan(value)) {
                json += "null";
            } else {
                appendJsonNumber(json, value);
            }
            json += ", ";
        }
        appendJsonNumber(json, data.classes[row]);
        if (data.ids[row] != (row == 0 ? 0 : data.ids[row - 1] + 1)) {
            appendJsonNumber(json += ", ", data.ids[row]);
        }
        json += ']';
    }
    json += "\n ]";
}

FileResult<void> readPointRows(std::string_view rows, std::int64_t firstLine, Dataset& data,
                               const std::stop_token& stop) {
    const Index features = std::ssize(data.featureNames);
    const Index count = std::ranges::count(rows, '[') - 1;
    if (auto fits = checkTableSize(count, features, count * features); !fits) {
        return fits;
    }
    data.values.resize(std::max<Index>(count, 0), features);
    RowScanner scanner(rows);
    const auto damaged = [&](Text sentence, const std::string& argument) {
        return refuse(sentence, {std::to_string(data.ids.size() + 1), argument},
                      firstLine + scanner.linesPassed());
    };
    const auto misshapen = [&] {
        return damaged(translatable("Files", "Point %1 must list its features, which number %2 and lie "
                                             "within ±1e100, and then its class."),
                       std::to_string(features));
    };
    std::vector<double> row;
    for (Index point = 0; point < count; ++point) {
        if (stop.stop_requested()) {
            return readingCancelled();
        }
        if (!scanner.take(point == 0 ? "[" : ",") || !scanner.takeRow(row, features + 2) ||
            std::ssize(row) <= features) {
            return misshapen();
        }
        const Index lastClass = std::ssize(data.classNames) - 1;
        if (!isWholeWithin(row[features], 0, static_cast<double>(lastClass))) {
            return damaged(
                translatable("Files", "The class of point %1 must be a whole number from 0 to %2."),
                std::to_string(lastClass));
        }
        const PointId next = point == 0 ? 0 : data.ids.back() + 1;
        const double id = std::ssize(row) == features + 2 ? row.back() : next;
        if (!isWholeWithin(id, next, largestPointId)) {
            return damaged(
                translatable("Files", "The id of point %1 must be a whole number from %2 to 2000000000."),
                std::to_string(next));
        }
        data.values.row(point) = Eigen::Map<const Eigen::RowVectorXd>(row.data(), features);
        data.classes.push_back(static_cast<ClassIndex>(row[features]));
        data.ids.push_back(static_cast<PointId>(id));
    }
    return (count > 0 || scanner.take("[")) && scanner.take("]") ? FileResult<void>() : misshapen();
}

FileResult<std::optional<std::string_view>> locatePointRows(std::string_view json) {
    std::optional<std::string_view> found;
    std::string_view key;
    std::size_t opened = 0;
    int depth = 0;
    for (std::size_t at = 0; at < json.size() && depth >= 0; ++at) {
        const char c = json[at];
        if (c == '"') {
            const std::size_t start = ++at;
            while (at < json.size() && json[at] != '"') {
                at += json[at] == '\\' ? 2 : 1;
            }
            key = depth == 1 ? json.substr(start, at - start) : key;
        } else if (c == '[' || c == '{') {
            opened = ++depth == 2 ? at : opened;
            if (depth > limits::nesting) {
                return tooDeep();
            }
        } else if ((c == ']' || c == '}') && --depth == 1 && key == "points" && json[opened] == '[') {
            found = json.substr(opened, at + 1 - opened);
        }
    }
    return found;
}

} // namespace planelab
