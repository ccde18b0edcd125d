#pragma once

#include "core/linear_algebra.h"
#include "ui/style/palette.h"

#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <QWidget>

#include <optional>
#include <vector>

namespace planelab {

/// One adjustable number of a neuron or a network.
struct WeightSlot {
    static constexpr Index offset = -1;

    Index unit = 0;       ///< Counted through all the layers.
    Index input = offset; ///< Or `offset` for the unit's θ or b.

    bool operator==(const WeightSlot&) const = default;
};

/// A diagram of units and weights, in pixels. Labels are TeX.
struct Wiring {
    struct Node {
        QRectF rect;
        QString label;
        QString caption; ///< Beneath it.
        Ink ink = Ink::Text;
        QImage thumbnail;
        QPolygonF curve;            ///< A graph inside it.
        std::optional<QPointF> dot; ///< A place on that graph.
        QString term;
    };

    /// Its thickness shows the weight's size. A negative one is orange and dashed.
    struct Wire {
        QLineF line;
        double weight = 0;
        QString label;
        std::optional<WeightSlot> slot; ///< Empty for a plain connection.
    };

    std::vector<Node> nodes;
    std::vector<Wire> wires;
    bool labelsAtRest = true; ///< Otherwise a wire shows its label only under the pointer.
};

/// Draws a wiring, and reports drags on its weights.
class WiringView : public QWidget {
    Q_OBJECT

public:
    explicit WiringView(QWidget* parent = nullptr);

    void setWiring(Wiring wiring, const Palette& colours);
    const Wiring& wiring() const { return m_wiring; }

    /// Where a wire's label sits, and where it is best grabbed.
    static QPointF gripOf(const Wiring::Wire& wire) { return wire.line.pointAt(0.42); }

signals:
    void grabbed(planelab::WeightSlot slot);

    /// How far up or to the right the pointer is from where it grabbed, in pixels at scale 1.
    void dragged(double distance);
    void released();

    /// Empty on leaving a node.
    void termHovered(const QString& term);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::optional<WeightSlot> slotAt(QPointF position) const;
    void letGo();
    void paintWire(QPainter& painter, const Wiring::Wire& wire, double heaviest) const;
    void paintNode(QPainter& painter, const Wiring::Node& node) const;
    void paintLabel(QPainter& painter, const QString& source, QPointF centre, double width,
                    bool backed) const;

    Wiring m_wiring;
    Palette m_colours;
    std::optional<WeightSlot> m_lit;
    std::optional<QPointF> m_grabbedAt;
};

} // namespace planelab
