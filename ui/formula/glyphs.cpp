#include "ui/formula/glyphs.h"

#include "ui/style/fonts.h"

#include <QPainterPath>
#include <QRawFont>

#include <unordered_map>

namespace planelab::tex {
namespace {

Glyph measureGlyph(QChar character, Face face) {
    constexpr int unitsPerEm = 1000;
    const QRawFont font = QRawFont::fromFont(mathsFont(face, unitsPerEm));
    const QList<quint32> indexes = font.glyphIndexesForString(character);
    if (indexes.isEmpty() || character.isSurrogate()) {
        return {};
    }
    const QRectF bounds = font.pathForGlyph(indexes.front()).boundingRect();
    return {indexes.front(), font.advancesForGlyphIndexes(indexes).front().x() / unitsPerEm,
            QRectF(bounds.topLeft() / unitsPerEm, bounds.size() / unitsPerEm)};
}

} // namespace

QFont mathsFont(Face face, int pixelSize) {
    QFont font({QStringLiteral("STIXGeneral"), QStringLiteral("Times New Roman"),
                textFont(pixelSize).families().back()});
    font.setPixelSize(pixelSize);
    font.setItalic(face == Face::Italic || face == Face::BoldItalic);
    font.setBold(face == Face::Bold || face == Face::BoldItalic);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

const Glyph& glyphOf(QChar character, Face face) {
    thread_local std::unordered_map<int, Glyph> measured;
    const auto [entry, isNew] = measured.try_emplace(4 * character.unicode() + static_cast<int>(face));
    if (isNew) {
        entry->second = measureGlyph(character, face);
    }
    return entry->second;
}

} // namespace planelab::tex
