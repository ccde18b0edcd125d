#pragma once

#include "ui/formula/explanation_layout.h"

#include <QWidget>

#include <map>

namespace planelab {

/// Shows an explanation, as tall as it needs to be at its width.
class ExplanationView : public QWidget {
    Q_OBJECT

public:
    explicit ExplanationView(QWidget* parent = nullptr);

    void setExplanation(Explanation explanation);
    const Explanation& explanation() const { return m_explanation; }

    void setColours(const Palette& colours);

    /// Lights a term from outside. The term under the pointer is lit without this.
    void setHighlightedTerm(const QString& id);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

signals:
    /// Empty on leaving a term.
    void termHovered(const QString& id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    int margin() const;
    const ExplanationLayout& layoutAt(int width) const;
    void typesetAgain();
    void hover(const QString& id);

    Explanation m_explanation;
    Palette m_colours;
    QString m_highlighted;
    QString m_hovered;
    /// By width, since a scroll area asks for the height with its bar and without.
    mutable std::map<int, ExplanationLayout> m_layouts;
    QSizeF m_typesetSize;
};

} // namespace planelab
