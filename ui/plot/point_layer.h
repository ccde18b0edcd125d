#pragma once

#include "ui/plot/canvas.h"
#include "ui/plot/picture.h"
#include "ui/plot/viewport.h"

#include <QImage>

namespace planelab {

/// Paints any number of points within a frame's time: as sprites on pixels, and as shapes on vectors.
class PointLayer {
public:
    void paint(Canvas& canvas, const PointCloud& cloud, const Viewport& viewport, const Palette& palette);

private:
    struct Marker {
        float x = 0; ///< From the top left of the viewport.
        float y = 0;
        PointLook look;
    };

    struct Source {
        PointCloud cloud;
        Viewport viewport;
        Palette palette;
        double pixelRatio = 0;

        bool operator==(const Source&) const = default;
    };

    void prepare(const Source& source);
    void gatherMarkers();
    void thinMarkers();
    void stampMarkers();
    const QImage& sprite(PointLook look);
    QPoint spriteCorner(const Marker& marker, const QImage& image) const;

    Source m_source;
    std::vector<Marker> m_markers;
    double m_radius = 0;
    std::vector<QImage> m_sprites;
    QImage m_crowd; ///< All the markers in one image, where they are many. Otherwise null.
};

} // namespace planelab
