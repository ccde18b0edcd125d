#pragma once

#include <QPainter>

#include <memory>

class QCPPainter;

namespace planelab {

/// A painter that plots can be drawn with. It keeps QCustomPlot's costly header out of other files.
class Canvas {
public:
    enum class Medium {
        Pixels,  ///< Points are sprites.
        Vectors, ///< Points are shapes, for SVG and PDF.
    };

    explicit Canvas(QPaintDevice* device, Medium medium = Medium::Pixels);
    ~Canvas();

    QPainter& painter();
    QCPPainter& plotPainter() { return *m_painter; }
    Medium medium() const { return m_medium; }

    /// Device pixels to a unit of the painter, with its own scaling counted.
    double pixelRatio();

private:
    std::unique_ptr<QCPPainter> m_painter;
    Medium m_medium;
};

} // namespace planelab
