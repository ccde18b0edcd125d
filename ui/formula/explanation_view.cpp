#include "ui/formula/explanation_view.h"

#include "ui/formula/tex.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QtMath>

#include <utility>

namespace planelab {

ExplanationView::ExplanationView(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ExplanationView::setExplanation(Explanation explanation) {
    if (explanation != m_explanation) {
        m_explanation = std::move(explanation);
        setAccessibleDescription(tex::toPlainText(m_explanation));
        typesetAgain();
    }
}

void ExplanationView::setColours(const Palette& colours) {
    if (colours != m_colours) {
        m_colours = colours;
        typesetAgain();
    }
}

void ExplanationView::setHighlightedTerm(const QString& id) {
    if (id != m_highlighted) {
        m_highlighted = id;
        update();
    }
}

int ExplanationView::heightForWidth(int width) const {
    return m_explanation.empty() ? 0 : qCeil(layoutAt(width).size().height()) + 2 * margin();
}

QSize ExplanationView::sizeHint() const {
    return {qRound(330 * m_colours.scale), heightForWidth(width())};
}

void ExplanationView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), m_colours.colour(Ink::Paper));
    layoutAt(width()).paint(painter, QPoint(margin(), margin()),
                            m_hovered.isEmpty() ? m_highlighted : m_hovered);
}

void ExplanationView::mouseMoveEvent(QMouseEvent* event) {
    hover(layoutAt(width()).termAt(event->position() - QPoint(margin(), margin())));
}

void ExplanationView::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void ExplanationView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Playback may move on while the menu is open.
    menu->addAction(tr("Copy as LaTeX"), this,
                    [shown = m_explanation] { QGuiApplication::clipboard()->setText(tex::toLatex(shown)); })
        ->setEnabled(!m_explanation.empty());
    menu->popup(event->globalPos());
}

int ExplanationView::margin() const {
    return qRound(10 * m_colours.scale);
}

const ExplanationLayout& ExplanationView::layoutAt(int width) const {
    const int inner = std::max(width - 2 * margin(), 1);
    if (constexpr std::size_t mostWidths = 4; m_layouts.size() >= mostWidths && !m_layouts.contains(inner)) {
        m_layouts.clear();
    }
    return m_layouts.try_emplace(inner, m_explanation, m_colours, inner).first->second;
}

void ExplanationView::typesetAgain() {
    m_layouts.clear();
    // Most frames change only numbers, and need not disturb the window's layout.
    const QSizeF size = isVisible() ? layoutAt(width()).size() : QSizeF();
    if (std::exchange(m_typesetSize, size) != size || !isVisible()) {
        updateGeometry();
    }
    update();
}

void ExplanationView::hover(const QString& id) {
    if (id != m_hovered) {
        m_hovered = id;
        update();
        emit termHovered(id);
    }
}

} // namespace planelab
