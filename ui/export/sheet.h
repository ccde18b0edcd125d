#pragma once

#include "ui/export/figure.h"

#include <QImage>

namespace planelab {

/// The sides of an exported figure, in pixels.
inline constexpr int shortestFigureSide = 200;
inline constexpr int longestFigureSide = 8192;

struct FigureOptions {
    QSize size{1280, 720};
    Palette
        palette; ///< Its scale grows further on a large sheet, so that a sharper figure is not a fainter one.
    bool formulas = false;    ///< Whether this step's arithmetic stands beside the plot.
    QWidget* panel = nullptr; ///< A widget to stand there instead. It is resized.
};

enum class VectorFormat { Svg, Pdf };

/// Lays out and paints an exported page: the figure, the formulas beside it, and a timeline beneath.
/// For the GUI thread only.
class Sheet {
public:
    struct Timeline {
        Step step = 0;
        Step steps = 0;
    };

    Sheet(const Scene& scene, const FigureOptions& options, bool hasTimeline = false);

    const FigureView& view() const { return m_view; }

    QImage image(std::span<const Moment> moments, Timeline timeline);
    QImage image(std::span<const Moment> moments) { return image(moments, {}); }
    QByteArray vectors(std::span<const Moment> moments, VectorFormat format);

    /// All but the timeline, on a canvas that may hold other things too.
    void paint(Canvas& canvas, std::span<const Moment> moments);

private:
    void paint(QPaintDevice& device, Canvas::Medium medium, std::span<const Moment> moments,
               Timeline timeline);
    void paintFormulas(QPainter& painter, const Moment& moment) const;
    void paintPanel(QPainter& painter) const;
    void paintTimeline(QPainter& painter, Timeline timeline) const;

    QSize m_size;
    QWidget* m_panel;
    QRect m_figure;
    QRect m_beside; ///< These two may be empty.
    QRect m_timeline;
    FigureView m_view;
    FigurePainter m_painter;
};

} // namespace planelab
