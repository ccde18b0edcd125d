#include "ui/files/file_limits.h"
#include "ui/files/table/cells.h"
#include "ui/files/table/formats.h"

#include <QBuffer>
#include <QDir>
#include <QHash>
#include <QXmlStreamReader>
#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

#include <functional>

namespace planelab {
namespace {

tl::unexpected<FileError> damagedWorkbook(const QString& part) {
    return refuse(translatable("Files", "This is not a sound xlsx workbook: “%1” is missing or damaged."),
                  {excerpt(part.toStdString())});
}

/// A part that breaks off where one tag or text runs far longer than any spreadsheet's, since the XML
/// reader would hold all of it in memory.
class WorkbookPart : public QuaZipFile {
public:
    using QuaZipFile::QuaZipFile;

    void endToken() { m_tokenBytes = 0; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 count = m_tokenBytes > limits::megabyte ? -1 : QuaZipFile::readData(data, most);
        m_tokenBytes += std::max<qint64>(count, 0);
        return count;
    }

private:
    qint64 m_tokenBytes = 0;
};

/// An xlsx file: a zip archive of XML parts.
class Workbook {
public:
    Workbook(const QByteArray& bytes, std::stop_token stop) : m_zip(&m_buffer), m_stop(std::move(stop)) {
        m_buffer.setData(bytes);
        m_zip.open(QuaZip::mdUnzip);
    }

    FileResult<Table> read(const QString& wanted) {
        if (const auto indexed = readIndex(); !indexed) {
            return tl::unexpected(indexed.error());
        }
        if (!wanted.isEmpty()) {
            const auto found = std::ranges::find(m_sheetNames, wanted.toStdString());
            if (found == m_sheetNames.end()) {
                return refuse(translatable("Files", "There is no sheet “%1”. The sheets are: %2."),
                              {excerpt(wanted.toStdString()), excerpt(m_sheetNames)}, 0,
                              Remedy::OtherRequest);
            }
            return readSheet(found - m_sheetNames.begin());
        }
        for (Index sheet = 0; sheet < std::ssize(m_sheetNames); ++sheet) {
            if (FileResult<Table> table = readSheet(sheet); !table || holdsPoints(*table)) {
                return table;
            }
        }
        return m_sheetNames.empty() ? damagedWorkbook("xl/workbook.xml") : readSheet(0);
    }

private:
    using Visitor = std::function<FileResult<void>(const QXmlStreamReader&)>;

    static bool holdsPoints(const Table& table) {
        Index rowsOfNumbers = 0;
        for (Index row = 0; row < std::min<Index>(table.rows(), 200); ++row) {
            const Index numbers = table.numbersIn(row);
            rowsOfNumbers += numbers >= 2 ? 1 : 0;
        }
        return rowsOfNumbers >= 2;
    }

    /// Shows `visit` every token of a part.
    FileResult<void> walk(const QString& part, const Visitor& visit) {
        WorkbookPart file(&m_zip);
        if (!m_zip.isOpen() || !m_zip.setCurrentFile(part, QuaZip::csInsensitive) ||
            !file.open(QIODevice::ReadOnly)) {
            return damagedWorkbook(part);
        }
        // Unzipping ends at the declared size, so a false one gains nothing.
        if (file.usize() < 0 || file.usize() > limits::unzippedBytes - m_unzipped) {
            return refuse(translatable("Files", "The workbook unzips to more than the limit of %1 MB."),
                          {std::to_string(limits::unzippedBytes / limits::megabyte)});
        }
        m_unzipped += file.usize();
        QXmlStreamReader xml(&file);
        // atEnd() alone stays false for ever once the device fails.
        for (int depth = 0; !xml.atEnd() && !xml.hasError() && xml.readNext() != QXmlStreamReader::DTD;) {
            if (m_value.size() < limits::megabyte / 2) {
                file.endToken();
            }
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
            if (depth > limits::nesting) {
                return tooDeep();
            }
            if (m_stop.stop_requested()) {
                return readingCancelled();
            }
            if (auto visited = visit(xml); !visited) {
                return visited;
            }
        }
        file.close(); // This compares the checksum.
        return xml.isEndDocument() && file.getZipError() == UNZ_OK ? FileResult<void>()
                                                                   : damagedWorkbook(part);
    }

    FileResult<void> readIndex() {
        QHash<QString, QString> parts;
        QString stringsPart;
        const auto noteRelationship = [&](const QXmlStreamReader& xml) -> FileResult<void> {
            if (xml.isStartElement() && xml.name() == u"Relationship") {
                const QXmlStreamAttributes attributes = xml.attributes();
                const QString target = attributes.value("Target").toString();
                const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
                if (attributes.value("Type").endsWith(u"/worksheet")) {
                    parts[attributes.value("Id").toString()] = part;
                } else if (attributes.value("Type").endsWith(u"/sharedStrings")) {
                    stringsPart = part;
                }
            }
            return checkTableSize(0, parts.size(), 0);
        };
        const auto noteSheet = [&](const QXmlStreamReader& xml) -> FileResult<void> {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.isStartElement() && xml.name() == u"sheet" &&
                !attributes.value("state").endsWith(u"hidden", Qt::CaseInsensitive)) {
                for (const QXmlStreamAttribute& attribute : attributes) {
                    if (attribute.name() == u"id" && parts.contains(attribute.value().toString())) {
                        m_sheetNames.push_back(attributes.value("name").toString().toStdString());
                        m_sheetParts << parts.take(attribute.value().toString());
                    }
                }
            }
            return {};
        };
        return walk("xl/_rels/workbook.xml.rels", noteRelationship)
            .and_then([&] { return walk("xl/workbook.xml", noteSheet); })
            .and_then([&] { return stringsPart.isEmpty() ? FileResult<void>() : readStrings(stringsPart); });
    }

    /// Gathers the text of <t> and <v> in m_value, without the phonetic guides of <rPh>.
    void gatherValue(const QXmlStreamReader& xml) {
        if (xml.isCharacters()) {
            if (m_inValue && !m_inGuide) {
                m_value += xml.text();
            }
        } else if (xml.name() == u"v" || xml.name() == u"t") {
            m_inValue = xml.isStartElement();
        } else if (xml.name() == u"rPh") {
            m_inGuide = xml.isStartElement();
        }
    }

    std::string takeValue() { return std::exchange(m_value, {}).toStdString(); }

    FileResult<void> readStrings(const QString& part) {
        return walk(part, [&](const QXmlStreamReader& xml) {
            gatherValue(xml);
            if (xml.isEndElement() && xml.name() == u"si") {
                m_strings.push_back(takeValue());
            }
            return checkTableSize(std::ssize(m_strings), 0, 0);
        });
    }

    /// "AB12" is in column 27.
    static Index columnOfReference(QStringView reference) {
        Index number = 0;
        for (const QChar letter : reference.left(4)) {
            number = letter >= u'A' && letter <= u'Z' ? number * 26 + (letter.unicode() - u'A' + 1) : number;
        }
        return number - 1;
    }

    /// Empty if the cell refers to a string that does not exist.
    std::optional<std::string> takeCell(const QString& type) {
        if (type == u"s" && !m_value.isEmpty()) {
            bool sound = false;
            const std::size_t index = std::exchange(m_value, {}).toUInt(&sound);
            return sound && index < m_strings.size() ? std::optional(m_strings[index]) : std::nullopt;
        }
        const std::string value = takeValue();
        if (type == u"b" && !value.empty()) {
            return value == "1" ? "TRUE" : "FALSE";
        }
        // Spreadsheets store 0.697 as 0.69699999999999995.
        const auto number =
            (type.isEmpty() || type == u"n") && value.size() > 15 ? plainNumber(value) : std::nullopt;
        return number ? exactText(*number) : value;
    }

    FileResult<Table> readSheet(Index sheet) {
        Table table;
        table.sheets = m_sheetNames;
        table.sheet = m_sheetNames[sheet];
        std::int64_t line = 0;
        Index column = -1;
        Index added = 0;
        QString type;
        const auto visit = [&](const QXmlStreamReader& xml) -> FileResult<void> {
            gatherValue(xml);
            if (xml.isStartElement() && xml.name() == u"row") {
                line = std::max<std::int64_t>(line + 1, xml.attributes().value("r").toInt());
            } else if (xml.isStartElement() && xml.name() == u"c") {
                const QXmlStreamAttributes attributes = xml.attributes();
                column = std::max(column + 1, columnOfReference(attributes.value("r")));
                type = attributes.value("t").toString();
            } else if (xml.isEndElement() && xml.name() == u"c") {
                const std::optional<std::string> text = takeCell(type);
                if (!text) {
                    return damagedWorkbook(m_sheetParts[sheet]);
                }
                // Formatting alone makes empty cells, far beyond the table.
                for (; !text->empty() && added <= std::min(column, limits::columns); ++added) {
                    table.addCell(added == std::min(column, limits::columns) ? *text : std::string_view());
                }
            } else if (xml.isEndElement() && xml.name() == u"row") {
                column = -1;
                added = 0;
                return table.endRow(line);
            }
            return {};
        };
        return walk(m_sheetParts[sheet], visit).map([&] { return std::move(table); });
    }

    QBuffer m_buffer;
    QuaZip m_zip;
    std::stop_token m_stop;
    Index m_unzipped = 0;
    std::vector<std::string> m_sheetNames;
    QStringList m_sheetParts;
    std::vector<std::string> m_strings;
    QString m_value;
    bool m_inValue = false;
    bool m_inGuide = false;
};

} // namespace

FileResult<Table> readWorkbook(const QByteArray& bytes, const QString& sheet, const std::stop_token& stop) {
    return Workbook(bytes, stop).read(sheet);
}

} // namespace planelab
