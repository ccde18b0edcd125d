#pragma once

#include <string_view>

namespace planelab {

/// What a column's name says about its being the label, from against to for.
enum class LabelHint {
    Attribute, ///< Such as "sex" or "year": it has few values, but is seldom what is to be learnt.
    None,
    Weak,   ///< Such as "type" or "class_name".
    Usual,  ///< Such as "class" or "y".
    Strong, ///< Such as "label" or "target".
};

LabelHint labelHint(std::string_view name);

/// Such as "id", "User ID", "编号" or "date".
bool namesIdentifier(std::string_view name);

/// Such as "total" or "平均".
bool namesSummary(std::string_view cell);

} // namespace planelab
