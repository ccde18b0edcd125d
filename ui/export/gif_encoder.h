#pragma once

#include <QByteArray>
#include <QHash>
#include <QImage>

#include <memory>
#include <span>
#include <vector>

struct st_gif;

namespace planelab {

/// Encodes a looping GIF in memory. All frames share one table of colours, so nothing flickers,
/// and only what changes from one frame to the next is stored.
class GifEncoder {
public:
    /// The colours are chosen from `samples`, which have the size of the frames.
    explicit GifEncoder(std::span<const QImage> samples);
    ~GifEncoder();
    Q_DISABLE_COPY_MOVE(GifEncoder)

    void add(const QImage& frame, int hundredthsOfASecond);

    /// Empty if the encoder ran out of memory.
    QByteArray finish();

private:
    std::uint8_t indexOf(QRgb colour);

    std::vector<QRgb> m_colours;
    QHash<QRgb, std::uint8_t> m_nearest;
    QByteArray m_bytes;
    st_gif* m_gif = nullptr;
};

} // namespace planelab
