#include "ui/plot/canvas.h"

#include <qcustomplot.h>

namespace planelab {

Canvas::Canvas(QPaintDevice* device, Medium medium)
    : m_painter(std::make_unique<QCPPainter>(device)), m_medium(medium) {
    m_painter->setMode(QCPPainter::pmNonCosmetic);
    m_painter->setMode(QCPPainter::pmVectorized, medium == Medium::Vectors);
}

Canvas::~Canvas() = default;

QPainter& Canvas::painter() {
    return *m_painter;
}

double Canvas::pixelRatio() {
    return m_painter->deviceTransform().m11();
}

} // namespace planelab
