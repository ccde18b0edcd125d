#include "ui/plot/point_layer.h"

#include <cmath>

namespace planelab {
namespace {

/// Up to here one drawImage() a marker is quicker than clearing and blending a whole image.
constexpr std::size_t mostSeparateSprites = 1200;

/// Past this many, most markers hide each other, and one for each small cell looks the same.
constexpr std::size_t mostUnthinnedMarkers = 25'000;
constexpr float thinningCell = 2;

/// Markers this far outside the plot, at scale 1, still show in part.
constexpr double markerRim = 8;

} // namespace

void PointLayer::paint(QPainter& painter) {
    const auto& [cloud, viewport, palette, ratio] = m_source;
    if (!cloud.data) {
        return;
    }
    painter.save();
    painter.translate(viewport.area.topLeft());
    if (ratio == 0) {
        for (const Marker& marker : m_markers) {
            // SVG loses the clip, so a marker centred outside would spill over the axes.
            if (QRectF({}, viewport.area.size()).contains(marker.x, marker.y)) {
                paintMarker(painter, {marker.x, marker.y}, marker.look, m_radius, palette);
            }
        }
    } else {
        painter.scale(1 / ratio, 1 / ratio);
        if (m_crowd.isNull()) {
            for (const Marker& marker : m_markers) {
                const QImage& image = sprite(marker.look).image();
                painter.drawImage(spriteCorner(marker, image), image);
            }
        } else {
            painter.drawImage(-m_crowdMargin, -m_crowdMargin, m_crowd);
        }
    }
    painter.restore();
}

void PointLayer::prepare(const Source& source) {
    if (source == m_source) {
        return;
    }
    const bool sameInk =
        m_source.cloud.data && source.palette == m_source.palette && source.pixelRatio == m_source.pixelRatio;
    m_source = source;
    if (!source.cloud.data) {
        return;
    }
    gatherMarkers();
    // A small plot is crowded by fewer points.
    const QSizeF room = source.viewport.area.size() / source.palette.scale;
    const double crowding = std::clamp(380'000 / (room.width() * room.height()), 1.0, 8.0);
    const double radius = markerRadius(std::lround(crowding * static_cast<double>(m_markers.size())));
    if (!sameInk || radius != m_radius) {
        m_sprites.assign(PointLook::count, {});
        m_radius = radius;
    }
    if (m_markers.size() > mostUnthinnedMarkers) {
        thinMarkers();
    }
    if (m_markers.size() > mostSeparateSprites && source.pixelRatio > 0) {
        stampMarkers();
    } else {
        m_crowd = {};
    }
}

void PointLayer::gatherMarkers() {
    const auto& [cloud, viewport, palette, ratio] = m_source;
    const Dataset& data = *cloud.data;
    const double* xs = data.values.col(cloud.xColumn).data();
    const double* ys = data.values.col(cloud.yColumn).data();
    const double left = viewport.box.low.x();
    const double top = viewport.box.high.y();
    const double xScale = 1 / viewport.unitsPerPixel().x();
    const double yScale = 1 / viewport.unitsPerPixel().y();
    const double rim = markerRim * palette.scale;
    const double right = viewport.area.width() + rim;
    const double bottom = viewport.area.height() + rim;

    m_markers.resize(data.size());
    std::size_t count = 0;
    for (Index row = 0; row < data.size(); ++row) {
        const double x = (xs[row] - left) * xScale;
        const double y = (top - ys[row]) * yScale;
        // A missing value fails these tests too.
        if (x >= -rim && x <= right && y >= -rim && y <= bottom) {
            m_markers[count++] = {static_cast<float>(x), static_cast<float>(y),
                                  cloud.looks ? (*cloud.looks)[row] : PointLook::of(data.classes[row])};
        }
    }
    m_markers.resize(count);
}

void PointLayer::thinMarkers() {
    const auto cell = static_cast<float>(thinningCell * m_source.palette.scale);
    const auto cellOf = [perCell = 1 / cell](float position) {
        return static_cast<std::uint32_t>(position * perCell + 5);
    };
    const std::size_t columns = cellOf(static_cast<float>(m_source.viewport.area.width())) + 6;
    const std::size_t rows = cellOf(static_cast<float>(m_source.viewport.area.height())) + 6;

    // Each cell keeps the marker whose scrambled index is highest, so that in a file sorted by
    // class the last class does not hide the first. Multiplying by `unscramble` gives the index back.
    constexpr std::uint32_t scramble = 0x9E3779B1U;
    constexpr std::uint32_t unscramble = 0x0E8B2F51U;
    static_assert(scramble * unscramble == 1);
    std::vector<std::uint32_t> winners(columns * rows);
    for (std::uint32_t i = 0; i < m_markers.size(); ++i) {
        std::uint32_t& winner = winners[cellOf(m_markers[i].y) * columns + cellOf(m_markers[i].x)];
        winner = std::max(winner, (i + 1) * scramble);
    }
    std::vector<Marker> kept;
    kept.reserve(std::min(winners.size(), m_markers.size()));
    for (const std::uint32_t winner : winners) {
        if (winner != 0) {
            kept.push_back(m_markers[winner * unscramble - 1]);
        }
    }
    m_markers.assign(kept.begin(), kept.end());
}

void PointLayer::stampMarkers() {
    // The margin holds whatever sticks out, so that no stamp needs clipping.
    const double widest = 2 * markerReach(m_radius) + markerRim;
    m_crowdMargin = qRound(widest * m_source.palette.scale * m_source.pixelRatio) + Sprite::pixelsAtOnce;
    const QPoint origin(m_crowdMargin, m_crowdMargin);
    const QSize size =
        (m_source.viewport.area.size() * m_source.pixelRatio).toSize() + 2 * QSize(origin.x(), origin.y());
    if (m_crowd.size() != size) {
        m_crowd = QImage(size, QImage::Format_ARGB32_Premultiplied);
    }
    m_crowd.fill(0U);
    uchar* const pixels = m_crowd.bits();
    const qsizetype stride = m_crowd.bytesPerLine();
    for (const Marker& marker : m_markers) {
        const Sprite& stamp = sprite(marker.look);
        const QPoint corner = origin + spriteCorner(marker, stamp.image());
        stamp.blendOnto(pixels + corner.y() * stride + corner.x() * qsizetype{sizeof(QRgb)}, stride);
    }
}

const Sprite& PointLayer::sprite(PointLook look) {
    std::optional<Sprite>& known = m_sprites[look.bits];
    if (!known) {
        const bool ringed = look.has(PointLook::Mistaken) || look.has(PointLook::Selected);
        const double reach = ringed ? markerReach(m_radius) : 1.62 * m_radius;
        const int side =
            static_cast<int>(std::ceil(2 * reach * m_source.palette.scale * m_source.pixelRatio));
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(0U);
        QPainter painter(&image);
        painter.translate(side / 2.0, side / 2.0);
        painter.scale(m_source.pixelRatio, m_source.pixelRatio);
        paintMarker(painter, {}, look, m_radius, m_source.palette);
        painter.end();
        known.emplace(std::move(image));
    }
    return *known;
}

QPoint PointLayer::spriteCorner(const Marker& marker, const QImage& image) const {
    const double half = image.width() / 2.0;
    return {qRound(marker.x * m_source.pixelRatio - half), qRound(marker.y * m_source.pixelRatio - half)};
}

} // namespace planelab
