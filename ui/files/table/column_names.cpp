#include "ui/files/table/column_names.h"

#include <QRegularExpression>

namespace planelab {
namespace {

/// "PassengerId" and "passenger_id" as "passenger id".
QString spacedWords(std::string_view name) {
    static const QRegularExpression gap(R"((?<=\p{Ll})(?=\p{Lu})|[\s_.:：?？()\-]+)");
    return QString::fromUtf8(name.substr(0, 200)).replace(gap, " ").trimmed().toLower();
}

} // namespace

LabelHint labelHint(std::string_view name) {
    static const QRegularExpression strong(
        "^((class )?labels?|target( class)?|outcome|diagnosis|survived|(类别)?(标签|标记)|標籤|目标)$");
    static const QRegularExpression usual("^(class(es)?|species|variety|y|类别|類別|分类|种类|品种|类)$");
    static const QRegularExpression weak(
        R"(\b(label|target|class|species|category|type|kind|group|cluster|result|output|response|decision)\b)"
        "|^is |类|标签|结果|是否");
    static const QRegularExpression attribute(
        R"(\b(sex|gender|age|year|month|day|notes?|comments?|remarks?|source|split|fold|batch)\b)"
        "|性别|年龄|年份|月份|备注|来源");
    const QString words = spacedWords(name);
    for (const auto& [pattern, hint] : {std::pair{&strong, LabelHint::Strong},
                                        {&usual, LabelHint::Usual},
                                        {&attribute, LabelHint::Attribute},
                                        {&weak, LabelHint::Weak}}) {
        if (words.contains(*pattern)) {
            return hint;
        }
    }
    return LabelHint::None;
}

bool namesIdentifier(std::string_view name) {
    static const QRegularExpression identifier(
        R"(^(#|№|no|nr|idx|index|obs|row ?(names?|number|num)?|unnamed \d+|date|timestamp|日期)$)"
        R"(|(^|[^a-z])id$|^id |^(user|customer|passenger|sample|patient|student|row)id$)"
        R"(|^(serial|sample|sample code|case|record|roll|sl|sr|s) (no|number)$|(编号|編號|序号|序號|学号)$)");
    return spacedWords(name).contains(identifier);
}

bool namesSummary(std::string_view cell) {
    static const QRegularExpression summary(
        "^((grand )?totals?|sum|mean|average|合计|总计|总和|平均值?|均值)$");
    return spacedWords(cell).contains(summary);
}

} // namespace planelab
