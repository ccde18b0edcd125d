#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

class QScrollArea;

namespace planelab {

class ExplanationView;

/// A view of the main model's moment. While it is hidden it costs nothing.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace);

    /// True while it waits for work of its own, which a figure that shows it must wait for too.
    virtual bool busy() const { return false; }

protected:
    /// Called whenever the moment may have changed, which in a drag is every frame.
    virtual void present(const Moment& moment) = 0;

    /// Called in its place while there is no trained model.
    virtual void presentWithoutResult(const Moment& /*moment*/) {}

    Workspace& workspace() const { return m_workspace; }

    /// Adds a widget below the earlier ones, with no margins.
    void stack(QWidget* widget, int stretch = 0);

    void refresh();
    void showEvent(QShowEvent* event) override;

private:
    Workspace& m_workspace;
};

/// Formulas and sentences that scroll, and whose terms light up with the marks on the plot.
class ExplanationPanel : public Panel {
    Q_OBJECT

public:
    ExplanationPanel(Workspace& workspace, std::function<Explanation(const Moment&)> explain);

    /// The height at which nothing needs scrolling.
    int fullHeight() const;

protected:
    void present(const Moment& moment) override;
    void presentWithoutResult(const Moment& moment) override;

private:
    std::function<Explanation(const Moment&)> m_explain;
    ExplanationView* m_view;
};

/// A frameless area that scrolls `content` up and down only.
QScrollArea* scrolling(QWidget* content);

} // namespace planelab
