#pragma once

#include <QBuffer>
#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace planelab::testing {

inline QByteArray zipped(const QList<std::pair<QString, QByteArray>>& parts) {
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (const auto& [name, content] : parts) {
        QuaZipFile file(&zip);
        file.open(QIODevice::WriteOnly, QuaZipNewInfo(name));
        file.write(content);
    }
    zip.close();
    return buffer.data();
}

/// A sheet of notes, and then the sheet "Data".
inline QByteArray workbook(const QByteArray& rows, const QByteArray& prologue = {}) {
    return zipped(
        {{"xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='Notes' r:id='a'/>"
                             "<sheet name='Data' r:id='b'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='a' Type='x/worksheet' Target='n.xml'/>"
          "<Relationship Id='b' Type='x/worksheet' Target='/xl/d.xml'/>"
          "<Relationship Id='c' Type='x/sharedStrings' Target='s.xml'/></Relationships>"},
         {"xl/s.xml",
          "<sst><si><t>甲</t><rPh><t>guide</t></rPh></si><si><r><t>v</t></r><r><t>w</t></r></si></sst>"},
         {"xl/n.xml", "<worksheet><row><c t='s'><v>0</v></c></row></worksheet>"},
         {"xl/d.xml", prologue + "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

} // namespace planelab::testing
