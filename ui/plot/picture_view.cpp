#include "ui/plot/picture_view.h"

#include <QMouseEvent>

namespace planelab {

PictureView::PictureView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(Picture picture) {
    m_picture = std::move(picture);
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.painter().fillRect(rect(), m_picture.palette.colour(Ink::Paper));
    m_painter.paint(canvas, m_picture, rect());
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit pointedAt(viewport().toData(event->position()));
    }
}

} // namespace planelab
