#include "core/data/random.h"
#include "tests/support/suite.h"
#include "ui/plot/sprite.h"

#include <QPainter>

namespace planelab {

class SpriteTest : public QObject {
    Q_OBJECT

    /// A third of its pixels are transparent.
    static QImage speckled(int side, Random& random) {
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        const auto channel = [&] { return static_cast<int>(random.below(256)); };
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const QColor colour{channel(), channel(), channel(), random.below(3) == 0 ? 0 : channel()};
                image.setPixelColor(x, y, colour);
            }
        }
        return image;
    }

private slots:
    void blendsAsQPainterDoes() {
        Random random(1);
        for (int side = 1; side <= 13; ++side) {
            const Sprite sprite(speckled(side, random));
            QImage ours = speckled(20, random);
            QImage theirs = ours.copy();
            QPainter(&theirs).drawImage(2, 3, sprite.image());
            sprite.blendOnto(ours.scanLine(3) + 2 * sizeof(QRgb), ours.bytesPerLine());
            for (qsizetype byte = 0; byte < ours.sizeInBytes(); ++byte) {
                QVERIFY(std::abs(ours.constBits()[byte] - theirs.constBits()[byte]) <= 1);
            }
        }
    }
};

PLANELAB_SUITE(SpriteTest)

} // namespace planelab

#include "sprite_test.moc"
