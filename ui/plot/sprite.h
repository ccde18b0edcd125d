#pragma once

#include <QImage>

#include <array>
#include <cstdint>
#include <vector>

namespace planelab {

/// A small premultiplied image, laid out so that blending it takes a few vector instructions a row.
class Sprite {
public:
    static constexpr int pixelsAtOnce = 4;

    explicit Sprite(QImage image);

    const QImage& image() const { return m_image; }

    /// Source-over, with the top left pixel at `corner`. Each row of the target needs `pixelsAtOnce` to
    /// spare.
    void blendOnto(uchar* corner, qsizetype bytesPerLine) const;

private:
    /// Two channels to a lane.
    using Lanes = std::array<std::uint16_t, 2 * std::size_t{pixelsAtOnce}>;

    /// Some pixels of one row, the first of which is not transparent.
    struct Run {
        Lanes colour{};
        Lanes kept{}; ///< 256 − alpha.
        int row = 0;
        int firstByte = 0;
    };

    QImage m_image;
    std::vector<Run> m_runs;
};

} // namespace planelab
