#pragma once

#include "ui/style/palette.h"

#include <QLineF>
#include <QPainter>
#include <QRectF>

#include <vector>

namespace planelab {

/// Collects a plot's labels, and then gives each the place where it covers least.
class LabelPlacer {
public:
    /// A label may sit at `point`, pushed away along `direction` (of length 1, or 0 to centre it there).
    struct Anchor {
        QPointF point;
        QPointF direction;
    };

    LabelPlacer(QRectF area, const Palette& palette) : m_area(area), m_palette(palette) {}

    /// The anchors are in order of preference.
    void add(const QString& tex, Ink ink, std::vector<Anchor> anchors);
    void addAround(const QString& tex, Ink ink, QPointF centre, double distance,
                   QPointF preferred = {0.7, -0.7});

    /// A small label beside `centre`, with no card behind it.
    void addQuietly(const QString& tex, Ink ink, QPointF centre, double distance);

    /// Anchors on a curve, ends first, since the points are usually in the middle.
    void addAlong(const QString& tex, Ink ink, const QPolygonF& curve);

    void avoid(QRectF rect, double weight = 1) { m_obstacles.emplace_back(rect, weight); }

    void avoid(QLineF line);

    /// Only labels without a card mind a line behind them.
    void avoidQuietly(QLineF line) { m_lines.push_back(line); }

    /// How much of what is to be avoided lies in `rect`.
    double cost(QRectF rect) const;

    void paint(QPainter& painter);

private:
    struct Label {
        QString tex;
        std::vector<Anchor> anchors;
        bool quiet = false;
    };

    /// Whether a line from avoidQuietly() runs through `rect`.
    bool crossed(QRectF rect) const;

    QRectF m_area;
    Palette m_palette;
    std::vector<Label> m_labels;
    std::vector<std::pair<QRectF, double>> m_obstacles;
    std::vector<QLineF> m_lines;
};

} // namespace planelab
