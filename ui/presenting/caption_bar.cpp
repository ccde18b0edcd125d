#include "ui/presenting/caption_bar.h"

#include "ui/panels/panel.h"
#include "ui/presenting/lectern.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace planelab {
namespace {

QLabel* captionLabel(const QString& id, const Palette& palette, double size, QFont::Weight weight, Ink ink) {
    QLabel* label = plainLabel();
    label->setObjectName(id);
    label->setFont(textFont(size * palette.scale, weight));
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label->setForegroundRole(QPalette::WindowText);
    setTextColour(*label, palette.textColour(ink));
    return label;
}

/// Keeps "c₁ = 0.01" on one line.
QString withWholeRelations(QString text) {
    static const QRegularExpression relation(" ([=≤≥<>·]) ");
    return text.replace(relation, "\u00a0\\1\u00a0");
}

int proseHeight(const QLabel& label, const Prose& prose, int width) {
    const QString text = withWholeRelations(prose.shown());
    return text.isEmpty()
               ? 0
               : label.fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height() + 2;
}

void showProse(QLabel& label, const QString& text) {
    label.setText(withWholeRelations(text));
    label.setVisible(!text.isEmpty());
}

} // namespace

CaptionBar::CaptionBar(Lectern& lectern, const Menus& menus) : m_lectern(lectern) {
    Workspace& workspace = lectern.workspace();
    const Palette colours = workspace.palette();
    m_title = captionLabel("lesson-name", colours, 13, QFont::Bold, Ink::Muted);
    m_place = captionLabel("place", colours, 13, QFont::Bold, Ink::Muted);
    m_caption = captionLabel("caption", colours, 16, QFont::Normal, Ink::Text);
    m_question = captionLabel("question", colours, 16, QFont::Bold, Ink::Update);
    m_answer = captionLabel("answer", colours, 16, QFont::Normal, Ink::Text);
    setObjectName("caption-bar");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* text = new QWidget;
    auto* lines = new QVBoxLayout(text);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    for (QLabel* label : {m_caption, m_question, m_answer}) {
        lines->addWidget(label);
    }
    lines->addStretch(1);
    m_words = scrolling(text);
    m_words->viewport()->setBackgroundRole(QPalette::Window);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(QMargins(14, 1, 8, 3) * colours.scale);
    rows->setSpacing(0);
    rows->addLayout(makeHeader(menus));
    rows->addWidget(m_words);
    m_words->setVisible(lectern.lesson().isOpen());

    connect(&lectern.lesson(), &LessonRun::changed, this, &CaptionBar::showWords);
    connect(&lectern.lesson(), &LessonRun::rewritten, this, &CaptionBar::fitHeight);
    connect(&workspace, &Workspace::changed, this, &CaptionBar::showPlace);
    showWords();
}

QLayout* CaptionBar::makeHeader(const Menus& menus) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_place->setWordWrap(false);
    row->addWidget(m_title, 1);
    const auto addButton = [&](const char* id, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        QToolButton* button = actionButton(*menus.action(id), style);
        button->setIconSize(QSize(17, 17) * m_lectern.workspace().appearance().scale);
        row->addWidget(button);
        return button;
    };
    m_restore = addButton("restore-slide", Qt::ToolButtonTextBesideIcon);
    row->addSpacing(8);
    row->addWidget(m_place);
    addButton("page-back");
    addButton("page-forward");
    if (m_lectern.presenting()) {
        addButton("stop-presenting");
    } else {
        addButton("edit-lesson");
        addButton("close-lesson");
    }
    return row;
}

void CaptionBar::showWords() {
    const LessonRun& run = m_lectern.lesson();
    if (run.isOpen()) {
        // The answer takes the caption's room.
        showProse(*m_caption, run.answerShown() ? QString() : run.slide().caption.shown());
        showProse(*m_question, run.slide().question.shown());
        showProse(*m_answer, run.answerShown() ? run.slide().answer.shown() : QString());
    }
    showPlace();
}

void CaptionBar::showPlace() {
    const LessonRun& run = m_lectern.lesson();
    Workspace& workspace = m_lectern.workspace();
    const QString title = run.isOpen() ? run.lesson().title.shown() : translated(workspace.model().title());
    QStringList places;
    const std::optional<Session::Place> place = workspace.session().place();
    if (m_lectern.presenting() && (!run.isOpen() || run.slide().walks()) && place) {
        places << tr("Step %1 of %2").arg(place->step).arg(place->steps);
    }
    if (run.isOpen()) {
        places << tr("Slide %1 of %2").arg(run.index() + 1).arg(run.lesson().slides.size());
    }
    m_title->setText(title);
    m_place->setText(places.join("  ·  "));
    m_restore->setVisible(run.isOpen() && run.detoured());
}

void CaptionBar::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void CaptionBar::fitHeight() {
    const int room = layout()->contentsRect().width();
    int tallest = 0;
    for (const Slide& slide : m_lectern.lesson().lesson().slides) {
        tallest = std::max(tallest, proseHeight(*m_question, slide.question, room) +
                                        std::max(proseHeight(*m_caption, slide.caption, room),
                                                 proseHeight(*m_answer, slide.answer, room)));
    }
    m_words->setFixedHeight(std::min(tallest, window()->height() * 2 / 5));
}

} // namespace planelab
