#include "ui/window/timeline.h"

#include "ui/panels/parameter_form.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>

namespace planelab {
namespace {

/// A click on the groove goes to that place, as on a video's timeline.
class JumpingSliderStyle : public QProxyStyle {
public:
    JumpingSliderStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

/// A label of fixed width, so that its changing numbers move nothing else.
QLabel* readout(const QString& id, double width, double scale, QFont::Weight weight = QFont::Normal) {
    QLabel* label = plainLabel();
    label->setObjectName(id);
    label->setWordWrap(false);
    label->setFont(textFont(15 * scale, weight));
    label->setFixedWidth(qRound(width * scale));
    return label;
}

} // namespace

Timeline::Timeline(Workspace& workspace, const Menus& menus)
    : m_workspace(workspace), m_scrubber(new QSlider(Qt::Horizontal)),
      m_position(readout("position", 175, workspace.appearance().scale, QFont::Bold)),
      m_speedName(new QLabel(tr("Speed"))), m_speed(new QSlider(Qt::Horizontal)),
      m_speedText(readout("speed-text", 70, workspace.appearance().scale)),
      m_status(readout("status", 240, workspace.appearance().scale, QFont::Bold)) {
    setObjectName("timeline");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const double scale = workspace.appearance().scale;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 10, 3);
    row->setSpacing(2);
    for (const char* id : {"first", "previous", "play", "next", "last"}) {
        QToolButton* button = actionButton(*menus.action(id));
        button->setIconSize(QSize(26, 26) * scale);
        row->addWidget(button);
    }
    describeControl(*m_scrubber, "scrubber", tr("Step"), tr("Drag to go to any step."));
    describeControl(*m_speed, "speed", tr("Speed"), tr("Steps a second while playing."));
    auto* style = new JumpingSliderStyle;
    style->setParent(this);
    m_scrubber->setStyle(style);
    m_speed->setRange(0, static_cast<int>(Player::speeds.size()) - 1);
    m_speed->setPageStep(1);
    m_speed->setFixedWidth(qRound(80 * scale));
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QWidget* part : std::initializer_list<QWidget*>{m_scrubber, m_position, m_speedName, m_speed,
                                                         m_speedText, m_status}) {
        row->addSpacing(6);
        row->addWidget(part);
    }

    connect(m_scrubber, &QSlider::valueChanged, &workspace.player(), &Player::seek);
    connect(m_speed, &QSlider::valueChanged, &workspace.player(), &Player::setSpeedIndex);
    connect(&workspace, &Workspace::changed, this, &Timeline::refresh);
    connect(&workspace.player(), &Player::changed, this, &Timeline::refresh);
    refresh();
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    // With very large text, the speed gives way rather than push the window off the screen.
    const bool roomy = width() > 900 * m_workspace.appearance().scale;
    for (QWidget* part : std::initializer_list<QWidget*>{m_speedName, m_speed, m_speedText}) {
        part->setVisible(roomy);
    }
}

void Timeline::refresh() {
    const Player& player = m_workspace.player();
    const QSignalBlocker quietSpeed(m_speed);
    m_speed->setValue(player.speedIndex());
    m_speedText->setText(tr("%1/s").arg(numberText(player.speed())));

    const FramePtr& frame = m_workspace.session().frame();
    const bool trained = m_workspace.session().hasResult();
    const Index mistakes = trained ? frame->mistakes.count() : 0;
    m_status->setText(trained ? tr("%1 of %2 misclassified").arg(mistakes).arg(frame->mistakes.size())
                              : QString());
    setTextColour(*m_status, m_workspace.palette().textColour(mistakes > 0 ? Ink::Mistake : Ink::Normal));
    m_scrubber->setEnabled(trained || !frame);
    const std::optional<Session::Place> place = m_workspace.session().place();
    if (!place) {
        m_position->setText(trained ? tr("Exact solution") : QString());
        return;
    }

    const auto [step, steps] = *place;
    m_position->setText(tr("Step %1 of %2").arg(step).arg(steps));
    if (!m_scrubber->isSliderDown()) {
        const QSignalBlocker quiet(m_scrubber);
        m_scrubber->setRange(0, static_cast<int>(steps));
        m_scrubber->setValue(static_cast<int>(step));
    }
}

} // namespace planelab
