#include "ui/export/text_tables.h"

#include "ui/formula/tex.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace planelab {
namespace {

struct TableSyntax {
    const char* rowStart;
    const char* separator;
    const char* rowEnd;
};

/// In the order of the enumeration. In LaTeX, the empty group keeps a "[" from being read as an option of \\.
constexpr std::array<TableSyntax, 3> tableSyntaxes{
    {{"", ",", "\n"}, {"| ", " | ", " |\n"}, {"{}", " & ", " \\\\\n"}}};

/// A tabular cannot run on to another page.
constexpr Index mostTabularRows = 40;

QString csvField(QString text) {
    // A spreadsheet would run "=1+1", but reads "−1" and a lone sign as they stand.
    const QStringView start = QStringView(text).trimmed();
    bool isNumber = false;
    if (start.size() > 1 && QStringView(u"=+-@").contains(start.front()) &&
        !(std::isfinite(start.toDouble(&isNumber)) && isNumber)) {
        text.prepend(u'\'');
    }
    const auto isSpecial = [](QChar character) { return QStringView(u",;\"#\t\r\n").contains(character); };
    const bool needsQuotes = std::ranges::any_of(text, isSpecial) || text != text.trimmed();
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString markdownText(const QString& text) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$]))");
    return text.simplified().replace(markup, R"(\\1)");
}

} // namespace

TableWriter::TableWriter(TableFormat format, const QStringList& headings)
    : m_format(format), m_columns(headings.size()) {
    addRow(std::vector<Cell>(headings.begin(), headings.end()));
    if (format == TableFormat::Latex) {
        m_bytes += "\\hline\n";
    } else if (format == TableFormat::Markdown) {
        m_bytes += '|' + QByteArray("---:|").repeated(headings.size()) + '\n';
    }
}

void TableWriter::addRow(std::span<const Cell> cells) {
    const TableSyntax& syntax = tableSyntaxes[static_cast<std::size_t>(m_format)];
    for (const Cell& cell : cells) {
        m_bytes += &cell == cells.data() ? syntax.rowStart : syntax.separator;
        if (const auto* count = std::get_if<Index>(&cell)) {
            m_bytes += QByteArray::number(*count);
        } else if (const auto* value = std::get_if<double>(&cell); value && !std::isnan(*value)) {
            addNumber(*value);
        } else if (const auto* text = std::get_if<QString>(&cell)) {
            addText(*text);
        }
    }
    m_bytes += syntax.rowEnd;
    ++m_rows;
}

QByteArray TableWriter::finish() {
    if (m_format == TableFormat::Latex) {
        const bool isLong = m_rows > mostTabularRows;
        const QByteArray name = isLong ? "{longtable}" : "{tabular}";
        return (isLong ? "% \\usepackage{longtable}\n\\begin" : "\\begin") + name + '{' +
               QByteArray(m_columns, 'r') + "}\n\\hline\n" + m_bytes + "\\hline\n\\end" + name + '\n';
    }
    // Without a byte-order mark, Excel garbles Chinese. Plain ASCII goes without, for other programs' sake.
    if (m_format == TableFormat::Csv &&
        std::ranges::any_of(m_bytes, [](unsigned char byte) { return byte > 127; })) {
        m_bytes.prepend("\xEF\xBB\xBF");
    }
    return std::move(m_bytes);
}

void TableWriter::addNumber(double value) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value == 0 ? 0 : value).ptr;
    m_bytes.append(digits.data(), end - digits.data());
}

void TableWriter::addText(const QString& text) {
    m_bytes += (m_format == TableFormat::Csv        ? csvField(text)
                : m_format == TableFormat::Markdown ? markdownText(text)
                                                    : tex::latexText(text))
                   .toUtf8();
}

QByteArray pointsCsv(const Dataset& data) {
    const auto texts = [](const std::vector<std::string>& names) {
        QStringList list;
        for (const std::string& name : names) {
            list << QString::fromStdString(name);
        }
        return list;
    };
    const QStringList classNames = texts(data.classNames);
    TableWriter table(TableFormat::Csv,
                      texts(data.featureNames)
                          << (data.labelName.empty() ? "label" : QString::fromStdString(data.labelName)));
    std::vector<TableWriter::Cell> cells(data.values.cols() + 1);
    for (Index row = 0; row < data.size(); ++row) {
        for (Index feature = 0; feature < data.values.cols(); ++feature) {
            cells[feature] = data.values(row, feature);
        }
        cells.back() = classNames[data.classes[row]];
        table.addRow(cells);
    }
    return table.finish();
}

} // namespace planelab
