#include "ui/panels/panel.h"

#include "ui/formula/explanation_view.h"
#include "ui/models/plane_picture.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace planelab {

Panel::Panel(Workspace& workspace) : m_workspace(workspace) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(&workspace, &Workspace::changed, this, &Panel::refresh);
}

void Panel::stack(QWidget* widget, int stretch) {
    if (layout() == nullptr) {
        setLayout(new QVBoxLayout);
        layout()->setContentsMargins({});
        layout()->setSpacing(0);
    }
    static_cast<QVBoxLayout*>(layout())->addWidget(widget, stretch);
}

void Panel::refresh() {
    if (!isVisible()) {
        return;
    }
    if (const Moment moment = m_workspace.moment(); moment.hasResult()) {
        present(moment);
    } else {
        presentWithoutResult(moment);
    }
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

ExplanationPanel::ExplanationPanel(Workspace& workspace, std::function<Explanation(const Moment&)> explain)
    : Panel(workspace), m_explain(std::move(explain)), m_view(new ExplanationView) {
    stack(scrolling(m_view), 1);
    connect(m_view, &ExplanationView::termHovered, &workspace, &Workspace::hoverTerm);
}

int ExplanationPanel::fullHeight() const {
    return m_view->heightForWidth(m_view->width());
}

void ExplanationPanel::present(const Moment& moment) {
    m_view->setColours(moment.palette);
    m_view->setHighlightedTerm(moment.hover.term);
    m_view->setExplanation(m_explain(moment));
}

void ExplanationPanel::presentWithoutResult(const Moment& moment) {
    m_view->setColours(moment.palette);
    m_view->setExplanation({Passage::note(missingResultText(moment))});
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setBackgroundRole(QPalette::Base);
    return area;
}

} // namespace planelab
