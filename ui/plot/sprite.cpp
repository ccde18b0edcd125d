#include "ui/plot/sprite.h"

#include <cstring>

namespace planelab {

Sprite::Sprite(QImage image) : m_image(std::move(image)) {
    for (int y = 0; y < m_image.height(); ++y) {
        const auto* const line = reinterpret_cast<const QRgb*>(m_image.constScanLine(y));
        for (int x = 0; x < m_image.width();) {
            if (line[x] == 0) {
                ++x;
                continue;
            }
            Run run{.row = y, .firstByte = x * int{sizeof(QRgb)}};
            std::array<QRgb, pixelsAtOnce> pixels{};
            for (std::size_t i = 0; i < pixels.size(); ++i, ++x) {
                pixels[i] = x < m_image.width() ? line[x] : 0;
                run.kept[2 * i] = run.kept[2 * i + 1] = static_cast<std::uint16_t>(256 - qAlpha(pixels[i]));
            }
            std::memcpy(run.colour.data(), pixels.data(), sizeof(Lanes));
            m_runs.push_back(run);
        }
    }
}

void Sprite::blendOnto(uchar* corner, qsizetype bytesPerLine) const {
    for (const Run& run : m_runs) {
        uchar* const place = corner + run.row * bytesPerLine + run.firstByte;
        Lanes lanes;
        std::memcpy(lanes.data(), place, sizeof(Lanes));
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            const auto low = static_cast<std::uint16_t>((lanes[i] & 0xFFU) * run.kept[i]);
            const auto high = static_cast<std::uint16_t>((lanes[i] >> 8U) * run.kept[i]);
            lanes[i] = static_cast<std::uint16_t>(run.colour[i] + (low >> 8U) + (high & 0xFF00U));
        }
        std::memcpy(place, lanes.data(), sizeof(Lanes));
    }
}

} // namespace planelab
