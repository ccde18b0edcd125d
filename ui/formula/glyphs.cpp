#include "ui/formula/glyphs.h"

#include <QPainterPath>
#include <QRawFont>

#include <algorithm>
#include <unordered_map>

namespace planelab::tex {
namespace {

/// Unless it is named, the Japanese face of the same collection may be picked for Chinese text.
QString chineseFamily() {
    return QStringLiteral("Noto Sans CJK SC");
}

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
    QFont font({QStringLiteral("STIXGeneral"), QStringLiteral("Times New Roman"), chineseFamily()});
    font.setPixelSize(pixelSize);
    font.setItalic(face == Face::Italic || face == Face::BoldItalic);
    font.setBold(face == Face::Bold || face == Face::BoldItalic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont proseFont(double pixelSize) {
    QFont font;
    font.setFamilies(font.families() << chineseFamily());
    font.setPixelSize(std::max(1, qRound(pixelSize)));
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
