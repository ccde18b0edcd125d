#pragma once

#include "ui/plot/picture_view.h"
#include "ui/tools/gestures.h"

#include <QLineF>

class QTouchEvent;

namespace planelab {

class PlaneOverlay;

/// The plane with one of the scene's models on it. It turns mouse and touch events into gestures.
class PlaneView : public PictureView {
    Q_OBJECT

public:
    PlaneView(Workspace& workspace, Side side, QWidget* parent = nullptr);
    ~PlaneView() override;

    /// A sentence that shows until the first edit or step.
    void setHint(const QString& hint);

    /// It must outlive the view.
    void setOverlay(PlaneOverlay& overlay);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Redraw { Everything, MarksOnly };

    void redraw(Redraw extent);
    Pointer pointerAt(QPointF pixel) const;
    void hoverAt(const Pointer& pointer);
    void zoomAt(QPointF pixel, double factor, QPointF shift = {});
    void followFingers(const QTouchEvent& touch);
    void dropGesture();

    Workspace& m_workspace;
    Side m_side;
    QString m_hint;
    PlaneOverlay* m_overlay = nullptr;
    std::optional<QPointF> m_mouse;
    std::unique_ptr<Gesture> m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    QLineF m_fingerSpan;    ///< Between the two fingers of a pinch.
    QPointF m_fingerOffset; ///< From a single finger to the point that it holds.
    QTimer m_holdClock;
};

} // namespace planelab
