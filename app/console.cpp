#include "app/console.h"

#include "app/call.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdio>

namespace planelab {
namespace {

bool writeLine(std::FILE* stream, const QByteArray& bytes) {
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) ==
               static_cast<std::size_t>(bytes.size()) &&
           std::fputc('\n', stream) != EOF && std::fflush(stream) == 0;
}

void writeResult(const QByteArray& bytes) {
    if (!writeLine(stdout, bytes)) {
        throw CommandFailure{ExitStatus::Unusable,
                             QCoreApplication::translate("CommandLine", "The result could not be written.")};
    }
}

/// East Asian characters take two of a terminal's columns.
qsizetype terminalWidth(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80 && !c.isSurrogate(); });
}

} // namespace

void printResult(const QString& text) {
    writeResult(text.toUtf8());
}

void printResult(const QJsonObject& object) {
    writeResult(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printRemark(const QString& text) {
    writeLine(stderr, "planelab: " + text.toUtf8());
}

QString alignedRows(const QList<QStringList>& rows, const QString& indent) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = indent;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool isLast = column + 1 == row.size();
            line += row[column] + QString(isLast ? 0 : widths[column] - terminalWidth(row[column]) + 2, ' ');
        }
        std::ranges::replace_if(line, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
        lines << line;
    }
    return lines.join('\n');
}

} // namespace planelab
