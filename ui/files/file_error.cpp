#include "ui/files/file_error.h"

#include "ui/files/file_limits.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace planelab {

QString FileError::describe(const QString& fileName) const {
    if (line == 0) {
        return QCoreApplication::translate("Files", "%1: %2").arg(fileName, translated(cause));
    }
    return QCoreApplication::translate("Files", "%1, line %2: %3")
        .arg(fileName, QString::number(line), translated(cause));
}

tl::unexpected<FileError> tooDeep() {
    return refuse(translatable("Files", "The file nests deeper than the limit of %1 levels."),
                  {std::to_string(limits::nesting)});
}

std::string excerpt(std::string_view text) {
    constexpr qsizetype longest = 60;
    QString shown = QString::fromUtf8(text.substr(0, 4 * (longest + 1)));
    if (shown.size() > longest) {
        shown = shown.left(shown[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
    }
    std::ranges::replace_if(shown, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return shown.toStdString();
}

std::string excerpt(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        list += (i == 0 ? "" : ", ") + excerpt(names[i]);
    }
    return names.size() > most ? list + ", …" : list;
}

} // namespace planelab
