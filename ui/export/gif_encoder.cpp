#include "ui/export/gif_encoder.h"

#include <cgif.h>

#include <algorithm>
#include <climits>
#include <map>
#include <utility>

namespace planelab {
namespace {

/// One entry of a GIF's 256 stays free, to mark the pixels that do not change.
constexpr std::size_t mostGifColours = 255;

int squaredDistance(QRgb first, QRgb second) {
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return red * red + green * green + blue * blue;
}

/// Calls `visit(colour, length)` for each run of one colour. Plots are mostly long runs.
template <typename Visit>
void forEachColourRun(const QImage& image, Visit visit) {
    const QImage opaque = image.convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(opaque.constBits()),
                           opaque.sizeInBytes() / sizeof(QRgb));
    for (auto start = pixels.begin(); start != pixels.end();) {
        const auto end = std::find_if(start, pixels.end(), [&](QRgb colour) { return colour != *start; });
        visit(*start, end - start);
        start = end;
    }
}

/// Adds, again and again, the colour that the table serves worst for how common it is.
/// Flat tints thus stay exact, and what is left goes to smooth edges.
std::vector<QRgb> chooseColours(std::span<const QImage> samples) {
    std::map<QRgb, double> counts;
    for (const QImage& sample : samples) {
        forEachColourRun(
            sample, [&](QRgb colour, qsizetype length) { counts[colour] += static_cast<double>(length); });
    }
    struct Candidate {
        QRgb colour;
        double weight;
        int distance = INT_MAX;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts.size());
    for (const auto& [colour, count] : counts) {
        candidates.push_back({colour, count});
    }
    std::vector<QRgb> chosen;
    while (chosen.size() < std::min(mostGifColours, candidates.size())) {
        chosen.push_back(std::ranges::max(candidates, {}, [](const Candidate& candidate) {
                             return candidate.weight * candidate.distance;
                         }).colour);
        for (Candidate& candidate : candidates) {
            candidate.distance =
                std::min(candidate.distance, squaredDistance(candidate.colour, chosen.back()));
        }
    }
    return chosen;
}

int appendGifBytes(void* context, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(context)->append(QByteArrayView(data, static_cast<qsizetype>(size)));
    return 0;
}

} // namespace

GifEncoder::GifEncoder(std::span<const QImage> samples) : m_colours(chooseColours(samples)) {
    std::vector<std::uint8_t> table;
    for (const QRgb colour : m_colours) {
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
            table.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    CGIF_Config config{.pGlobalPalette = table.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = static_cast<std::uint16_t>(samples.front().width()),
                       .height = static_cast<std::uint16_t>(samples.front().height()),
                       .numGlobalPaletteEntries = static_cast<std::uint16_t>(m_colours.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn = appendGifBytes,
                       .pContext = &m_bytes};
    m_gif = cgif_newgif(&config);
}

GifEncoder::~GifEncoder() {
    finish();
}

void GifEncoder::add(const QImage& frame, int hundredthsOfASecond) {
    std::vector<std::uint8_t> indexes;
    indexes.reserve(frame.sizeInBytes() / sizeof(QRgb));
    forEachColourRun(frame, [&](QRgb colour, qsizetype length) {
        indexes.insert(indexes.end(), length, indexOf(colour));
    });
    CGIF_FrameConfig config{.pImageData = indexes.data(),
                            .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = static_cast<std::uint16_t>(hundredthsOfASecond)};
    if (m_gif) {
        cgif_addframe(m_gif, &config); // A failure is kept, and reported on closing.
    }
}

QByteArray GifEncoder::finish() {
    return m_gif && cgif_close(std::exchange(m_gif, nullptr)) == CGIF_OK ? m_bytes : QByteArray();
}

std::uint8_t GifEncoder::indexOf(QRgb colour) {
    auto found = m_nearest.constFind(colour);
    if (found == m_nearest.constEnd()) {
        const auto nearest = std::ranges::min_element(
            m_colours, {}, [&](QRgb other) { return squaredDistance(colour, other); });
        found = m_nearest.insert(colour, static_cast<std::uint8_t>(nearest - m_colours.begin()));
    }
    return *found;
}

} // namespace planelab
