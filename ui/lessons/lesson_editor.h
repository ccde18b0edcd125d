#pragma once

#include "ui/window/menus.h"

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace planelab {

class LessonRun;

/// The list of slides, and the present slide's words and settings. Every keystroke changes the lesson.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    LessonEditor(LessonRun& run, const Menus& menus);

private:
    QLayout* makeList(const Menus& menus);
    QLayout* makeForm(const Menus& menus);
    QLayout* makeWalkRow();
    void store();
    void showSlide();

    LessonRun& m_run;
    QListWidget* m_list;
    QLineEdit* m_title;
    QPlainTextEdit* m_caption;
    QLineEdit* m_question;
    QLineEdit* m_answer;
    QSpinBox* m_moves;
    QSpinBox* m_stride;
    QCheckBox* m_predict;
    QCheckBox* m_formula;
    QCheckBox* m_tab;
    bool m_showing = false;
};

} // namespace planelab
