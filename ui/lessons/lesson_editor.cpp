#include "ui/lessons/lesson_editor.h"

#include "ui/lessons/lesson_run.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/fonts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

namespace planelab {
namespace {

template <typename Control>
Control* editorField(const QString& id, const QString& name, const QString& help = {}) {
    auto* control = new Control;
    describeControl(*control, id, name, help);
    control->setFocusPolicy(Qt::StrongFocus);
    return control;
}

QCheckBox* editorBox(const QString& id, const QString& name, const QString& help) {
    auto* box = new QCheckBox(name);
    describeControl(*box, id, name, help);
    return box;
}

/// Setting the same text again would move the cursor.
void showText(QLineEdit& field, const Prose& prose) {
    if (field.text() != prose.shown()) {
        field.setText(prose.shown());
        field.setCursorPosition(0);
    }
}

} // namespace

LessonEditor::LessonEditor(LessonRun& run, const Menus& menus)
    : m_run(run), m_list(editorField<QListWidget>("slides", tr("Slides"))),
      m_title(editorField<QLineEdit>("lesson-title", tr("Title"))),
      m_caption(editorField<QPlainTextEdit>("slide-caption", tr("Caption"))),
      m_question(editorField<QLineEdit>("slide-question", tr("Question"))),
      m_answer(editorField<QLineEdit>("slide-answer", tr("Answer"))),
      m_moves(editorField<QSpinBox>("slide-moves", tr("Moves"),
                                    tr("How often Page Down moves along the timeline before the next slide. "
                                       "It starts from the step at which the slide was added."))),
      m_stride(editorField<QSpinBox>("slide-stride", tr("Steps in each move"))),
      m_predict(editorBox("slide-predict", tr("Predict first"),
                          tr("Hides each result until the class has guessed."))),
      m_formula(editorBox("slide-formula", tr("Formula"), tr("Shows this step's formulas beside the plot."))),
      m_tab(editorBox("slide-tab", tr("Tab"), tr("Shows the slide's open tab beside the plot."))) {
    setObjectName("lesson-editor");
    // It is for the writer and not for the back row, and would not fit at a larger size.
    setFont(textFont(14));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(6, 6, 6, 4);
    columns->addLayout(makeList(menus), 1);
    columns->addLayout(makeForm(menus), 3);

    for (QLineEdit* field : {m_title, m_question, m_answer}) {
        field->setMaxLength(Prose::longest);
        connect(field, &QLineEdit::textEdited, this, &LessonEditor::store);
    }
    for (const QSpinBox* field : {m_moves, m_stride}) {
        connect(field, &QSpinBox::valueChanged, this, &LessonEditor::store);
    }
    for (const QCheckBox* box : {m_predict, m_formula, m_tab}) {
        connect(box, &QCheckBox::clicked, this, &LessonEditor::store);
    }
    connect(m_caption, &QPlainTextEdit::textChanged, this, &LessonEditor::store);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_showing && row >= 0) {
            m_run.goTo(row);
        }
    });
    connect(&run, &LessonRun::changed, this, &LessonEditor::showSlide);
    showSlide();

    // What is typed after adding a slide is its caption, and no string of shortcuts.
    const auto inviteCaption = [this] {
        if (m_run.slide().caption.shown().isEmpty() && !m_list->hasFocus()) {
            m_caption->setFocus();
        }
    };
    connect(&run, &LessonRun::slideShown, this, inviteCaption);
    QMetaObject::invokeMethod(this, inviteCaption, Qt::QueuedConnection);
}

QLayout* LessonEditor::makeList(const Menus& menus) {
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumWidth(9 * fontMetrics().height());
    m_list->setToolTip({});
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (const char* id : {"slide-earlier", "slide-later", "remove-slide", "bring-back-slide"}) {
        buttons->addWidget(actionButton(*menus.action(id)));
    }
    auto* rows = new QVBoxLayout;
    rows->setSpacing(3);
    rows->addWidget(m_list, 1);
    rows->addLayout(buttons);
    return rows;
}

QLayout* LessonEditor::makeForm(const Menus& menus) {
    m_caption->setTabChangesFocus(true);
    m_caption->setFixedHeight(3 * fontMetrics().lineSpacing() + 10);
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_caption, m_question, m_answer}) {
        form->addRow(field->accessibleName(), field);
    }
    form->addRow(m_moves->accessibleName(), makeWalkRow());
    auto* buttons = new QHBoxLayout;
    for (const char* id : {"add-slide", "keep-scene", "save-lesson", "edit-lesson"}) {
        QToolButton* button = actionButton(*menus.action(id), Qt::ToolButtonTextOnly);
        button->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    form->addRow(buttons);
    return form;
}

QLayout* LessonEditor::makeWalkRow() {
    m_moves->setRange(0, Walk::longest);
    m_stride->setRange(1, Walk::longest);
    m_stride->setPrefix(QStringLiteral("× "));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QSpinBox* field : {m_moves, m_stride}) {
        field->setFixedWidth(4 * fontMetrics().height());
        row->addWidget(field);
    }
    for (QCheckBox* box : {m_predict, m_formula, m_tab}) {
        row->addWidget(box);
    }
    row->addStretch(1);
    return row;
}

void LessonEditor::store() {
    if (m_showing) {
        return;
    }
    m_run.rewrite([this](Slide& slide, Prose& title) {
        title.rewrite(m_title->text());
        slide.caption.rewrite(m_caption->toPlainText().left(Prose::longest));
        slide.question.rewrite(m_question->text());
        slide.answer.rewrite(m_answer->text());
        slide.views = {m_formula->isChecked(), m_tab->isChecked()};
        slide.walk = {m_moves->value(), m_stride->value(), m_predict->isChecked()};
    });
}

void LessonEditor::showSlide() {
    const QScopedValueRollback showing(m_showing, true);
    const std::vector<Slide>& slides = m_run.lesson().slides;
    while (m_list->count() > std::ssize(slides)) {
        delete m_list->item(m_list->count() - 1);
    }
    for (int row = 0; row < std::ssize(slides); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString::number(row + 1) + "  " + slides[row].caption.shown().left(80).simplified());
    }
    m_list->setCurrentRow(static_cast<int>(m_run.index()));

    const Slide& slide = m_run.slide();
    showText(*m_title, m_run.lesson().title);
    showText(*m_question, slide.question);
    showText(*m_answer, slide.answer);
    if (m_caption->toPlainText() != slide.caption.shown()) {
        m_caption->setPlainText(slide.caption.shown());
    }
    if (Walk{m_moves->value(), m_stride->value(), m_predict->isChecked()} != slide.walk) {
        m_moves->setValue(static_cast<int>(slide.walk.moves));
        m_stride->setValue(static_cast<int>(slide.walk.stride));
        m_predict->setChecked(slide.walk.predict);
    }
    m_formula->setChecked(slide.views.formula);
    m_tab->setChecked(slide.views.tab);
}

} // namespace planelab
