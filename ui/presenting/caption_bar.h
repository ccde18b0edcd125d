#pragma once

#include "ui/window/menus.h"

class QLabel;
class QScrollArea;
class QToolButton;

namespace planelab {

class Lectern;

/// The strip beneath the plot: the slide's caption and question, where the lecture stands, and the few
/// buttons that a finger needs in place of a clicker.
class CaptionBar : public QWidget {
    Q_OBJECT

public:
    CaptionBar(Lectern& lectern, const Menus& menus);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader(const Menus& menus);
    void showWords();
    void showPlace();

    /// As tall as the lesson's longest slide, so that the plot stays still from slide to slide.
    void fitHeight();

    Lectern& m_lectern;
    QLabel* m_title;
    QLabel* m_place;
    QLabel* m_caption;
    QLabel* m_question;
    QLabel* m_answer;
    QScrollArea* m_words = nullptr;
    QToolButton* m_restore = nullptr;
};

} // namespace planelab
