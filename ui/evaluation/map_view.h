#pragma once

#include "core/evaluation/accuracy_map.h"
#include "ui/style/palette.h"

#include <QWidget>

namespace planelab {

/// Cross-validated accuracy as a heat map, whose cells can be chosen by a click or by the arrow keys.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    /// The cell nearest to `current` is outlined.
    void setMap(std::shared_ptr<const AccuracyMap> map, const Model& model, const Parameters& current,
                const Palette& colours);

    /// The first parameter runs to the right, and the second upwards.
    QRectF cellRect(MapCell cell) const;

signals:
    /// Holds the mapped parameters alone.
    void chosen(const planelab::Parameters& values);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF gridRect() const;
    std::optional<MapCell> cellAt(QPointF position) const;
    MapCell currentCell() const;
    void paintCells(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;

    std::shared_ptr<const AccuracyMap> m_map;
    const Model* m_model = nullptr;
    Parameters m_current;
    Palette m_colours;
};

/// Such as "c₁ = 0.25, c₂ = 2", in the order of the model's table.
QString settingsText(const Model& model, const Parameters& values);

} // namespace planelab
