#pragma once

#include "ui/plot/picture.h"
#include "ui/plot/sprite.h"
#include "ui/plot/viewport.h"

#include <QImage>
#include <QPainter>

namespace planelab {

/// Paints any number of points within a frame's time: as sprites on pixels, and as shapes on vectors.
class PointLayer {
public:
    struct Source {
        PointCloud cloud;
        Viewport viewport;
        Palette palette;
        double pixelRatio = 0; ///< 0 for vectors.

        bool operator==(const Source&) const = default;
    };

    /// The bulk of the work. It needs no painter, so it can run beside one.
    void prepare(const Source& source);

    /// Paints what was last prepared.
    void paint(QPainter& painter);

private:
    struct Marker {
        float x = 0; ///< From the top left of the viewport.
        float y = 0;
        PointLook look;
    };

    void gatherMarkers();
    void thinMarkers();
    void stampMarkers();
    const Sprite& sprite(PointLook look);
    QPoint spriteCorner(const Marker& marker, const QImage& image) const;

    Source m_source;
    std::vector<Marker> m_markers;
    double m_radius = 0;
    std::vector<std::optional<Sprite>> m_sprites;
    QImage m_crowd; ///< All the markers in one image, where they are many. Otherwise null.
    int m_crowdMargin = 0;
};

} // namespace planelab
