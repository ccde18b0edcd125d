#pragma once

#include "ui/plot/picture_painter.h"

#include <QWidget>

namespace planelab {

/// Shows a picture: the plane itself, a chart, or a side view such as weight space.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    void setPicture(Picture picture);
    const Picture& picture() const { return m_picture; }
    Viewport viewport() const { return layOutAxes(m_picture, rect()); }

    QSize minimumSizeHint() const override { return {160, 140}; }

signals:
    /// The left button went down, or moved while down, at this place in the data's units.
    void pointedAt(const planelab::Point2& position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Picture m_picture;
    PicturePainter m_painter;
};

} // namespace planelab
