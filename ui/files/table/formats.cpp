#include "ui/files/table/formats.h"

#include <QStringDecoder>

namespace planelab {
namespace {

/// As UTF-8. A byte-order mark outranks `encoding`.
FileResult<QByteArray> decodeText(const QByteArray& bytes, const QString& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = marked               ? QByteArray(QStringConverter::nameForEncoding(*marked))
                            : encoding.isEmpty() ? QByteArray("UTF-8")
                                                 : encoding.toUtf8();
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid()) {
        return refuse(translatable("Files", "There is no encoding named “%1”."), {name.toStdString()}, 0,
                      Remedy::OtherRequest);
    }
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        const QStringView sound = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter));
        return refuse(translatable("Files", "The text is not in the encoding %1."), {name.toStdString()},
                      1 + std::max(sound.count(u'\n'), sound.count(u'\r')), Remedy::Encoding);
    }
    if (const QStringView head = QStringView(text).left(400); head.count(QChar::Null) * 4 > head.size()) {
        return refuse(translatable("Files", "This is not text in the encoding %1: it is full of zero bytes."),
                      {name.toStdString()}, 0, Remedy::Encoding);
    }
    // No-break and full-width spaces separate cells as others do.
    return text.replace(u'\u00A0', u' ').replace(u'\u3000', u' ').toUtf8();
}

} // namespace

FileResult<Table> readTable(const QByteArray& bytes, const QString& encoding, const QString& sheet,
                            const std::stop_token& stop) {
    if (bytes.startsWith("PK\x03\x04")) {
        return readWorkbook(bytes, sheet, stop);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return refuse(translatable(
            "Files", "This is an old or password-protected Office file. Save it as xlsx or CSV first."));
    }
    if (bytes.startsWith("\x1F\x8B")) {
        return refuse(translatable("Files", "This file is compressed. Unpack it first."));
    }
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF") || bytes.startsWith("%PDF-") ||
        bytes.startsWith("\x93NUMPY") || bytes.startsWith("MATLAB 5.0")) {
        return refuse(
            translatable("Files", "This is neither delimited text nor an xlsx, LIBSVM or ARFF file."));
    }
    if (!sheet.isEmpty()) {
        return refuse(translatable("Files", "Only a workbook has sheets."), {}, 0, Remedy::OtherRequest);
    }
    return decodeText(bytes, encoding).and_then([&](const QByteArray& text) {
        const Lines lines(std::string_view(text.constData(), text.size()));
        if (isArff(lines)) {
            return readArff(lines, stop);
        }
        return isLibsvm(lines) ? readLibsvm(lines, stop) : readDelimited(lines, '"', stop);
    });
}

} // namespace planelab
