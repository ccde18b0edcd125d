#include "ui/evaluation/generalisation_panel.h"

#include "ui/document/edits.h"
#include "ui/evaluation/confusion_view.h"
#include "ui/evaluation/map_view.h"
#include "ui/files/file_limits.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace planelab {
namespace {

std::optional<Confusion> confusionFromMistakes(const Problem& points, const Mask& mistakes) {
    if (mistakes.size() != points.size()) {
        return std::nullopt;
    }
    return confusionOf(points.positive, points.positive != mistakes);
}

QStringList confusionHeadings(const Moment& moment) {
    if (!moment.scene.allClasses) {
        return {moment.className(true), moment.className(false)};
    }
    QStringList names;
    for (std::size_t i = 0; i < moment.scene.data->classNames.size(); ++i) {
        names << classTitle(*moment.scene.data, static_cast<ClassIndex>(i));
    }
    return names;
}

} // namespace

PanelSpec GeneralisationPanel::spec() {
    return {.id = "generalisation",
            .title = tr("Generalisation"),
            .make = [](Workspace& workspace) { return new GeneralisationPanel(workspace); },
            .tall = true};
}

GeneralisationPanel::GeneralisationPanel(Workspace& workspace)
    : Panel(workspace), m_share(new QSpinBox), m_folds(new QSpinBox), m_samples(new QButtonGroup(this)),
      m_confusion(new ConfusionView), m_mapTitle(plainLabel()), m_map(new MapView), m_verdict(plainLabel()),
      m_progress(new QProgressBar), m_stop(new QPushButton), m_tune(new QPushButton(tr("Tune"))) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 8, 0);
    column->addLayout(makeSettings());
    column->addLayout(makeScores());
    column->addWidget(m_confusion);
    column->addWidget(m_mapTitle);
    column->addWidget(m_map, 100);
    column->addWidget(m_verdict);
    column->addStretch(1);
    m_verdict->setObjectName("verdict");
    stack(scrolling(content), 1);
    stack(makeWorkRow());

    connect(&workspace.document(), &Document::changed, this, &GeneralisationPanel::askAboutScene);
    connect(&m_evaluator, &Evaluator::changed, this, &GeneralisationPanel::showFindings);
    connect(&m_evaluator, &Evaluator::tuned, this,
            [this](const Parameters& values) { adopt(tr("Tune"), values); });
    connect(m_map, &MapView::chosen, this,
            [this](const Parameters& values) { adopt(tr("Adopt a cell of the map"), values); });
}

QLayout* GeneralisationPanel::makeSettings() {
    describeControl(*m_share, "held-out", tr("Held out"),
                    tr("The share of each class that training never sees. These points are drawn hollow."));
    m_share->setRange(0, qRound(100 * limits::heldOutShare));
    m_share->setSingleStep(5);
    m_share->setSuffix("%");
    describeControl(
        *m_folds, "folds", tr("Folds"),
        tr("The training points are dealt into this many parts, and each is predicted from the others."));
    m_folds->setRange(2, mostFolds);
    auto* row = new QHBoxLayout;
    for (QSpinBox* box : {m_share, m_folds}) {
        box->setKeyboardTracking(false);
        box->setFocusPolicy(Qt::StrongFocus);
        connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
        row->addWidget(new QLabel(box->accessibleName()));
        row->addWidget(box, 1);
    }
    connect(m_share, &QSpinBox::valueChanged, this, [this](int percent) {
        m_samples->button(percent > 0 ? HeldOut : Folded)->setChecked(true);
        const auto holdOut = [percent](Scene& scene) { scene.task.heldOutShare = percent / 100.0; };
        workspace().document().edit(tr("Change the held-out share"), holdOut, "held-out");
    });
    connect(m_folds, &QSpinBox::valueChanged, this, [this](int folds) {
        workspace().document().changeView([folds](View& view) { view.folds = folds; });
    });
    return row;
}

QLayout* GeneralisationPanel::makeScores() {
    const std::array<std::array<QString, 3>, 3> samples{
        {{"score-training", tr("Training"),
          tr("The accuracy at this step on the points that the model learns from.")},
         {"score-held-out", tr("Held out"), tr("The accuracy at this step on the hollow points.")},
         {"score-folds", tr("Cross-validated"),
          tr("The accuracy when each fold is predicted by a model trained on the others.")}}};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& [id, name, help] : samples) {
        auto* button = new QPushButton;
        describeControl(*button, id, name, help);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_samples->addButton(button, row->count());
        row->addWidget(button, 1);
    }
    m_samples->button(Folded)->setChecked(true);
    connect(m_samples, &QButtonGroup::idClicked, this, &GeneralisationPanel::showFindings);
    return row;
}

QWidget* GeneralisationPanel::makeWorkRow() {
    describeControl(*m_tune, "tune", tr("Tune"),
                    tr("Adopts the settings with the best cross-validated accuracy."));
    describeControl(*m_stop, "stop-evaluating", tr("Cancel"));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(8, 4, 8, 6);
    row->addWidget(m_tune);
    row->addWidget(m_progress, 100);
    row->addStretch(1);
    row->addWidget(m_stop);
    // Until the first result there is no question to work on.
    for (QWidget* control : std::array<QWidget*, 3>{m_tune, m_progress, m_stop}) {
        control->hide();
    }
    connect(m_tune, &QPushButton::clicked, &m_evaluator, &Evaluator::tune);
    connect(m_stop, &QPushButton::clicked, this,
            [this] { m_evaluator.interrupted() ? m_evaluator.resume() : m_evaluator.cancel(); });
    return holder;
}

void GeneralisationPanel::present(const Moment& /*moment*/) {
    if (std::exchange(m_stoppedByHiding, false)) {
        m_evaluator.resume();
    }
    askAboutScene();
    showFindings();
}

void GeneralisationPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && m_evaluator.busy()) {
        m_stoppedByHiding = true;
        m_evaluator.cancel();
    }
}

void GeneralisationPanel::askAboutScene() {
    if (isVisible()) {
        m_evaluator.ask(
            {TrainingInputs::of(workspace().scene(), Side::Main), workspace().scene().view.folds});
    }
}

void GeneralisationPanel::adopt(const QString& undoText, const Parameters& values) {
    workspace().document().edit(undoText, [&](Scene& scene) {
        for (const auto& [key, value] : values.values) {
            setParameter(scene, scene.model, key, value);
        }
    });
}

void GeneralisationPanel::showFindings() {
    if (!isVisible() || !m_evaluator.question().inputs.model) {
        return;
    }
    const Moment moment = workspace().moment();
    const auto& [inputs, folds] = m_evaluator.question();
    const Evaluator::Findings& found = m_evaluator.findings();
    for (const auto& [box, value] :
         {std::pair(m_share, qRound(100 * inputs.task.heldOutShare)), {m_folds, folds}}) {
        if (value != box->value()) {
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    }
    showScores(moment);

    m_mapTitle->setText(inputs.allClasses ? tr("Cross-validated accuracy (%) of %1 against %2")
                                                .arg(moment.className(true), moment.className(false))
                                          : tr("Cross-validated accuracy (%). Click a cell."));
    m_mapTitle->setVisible(found.map != nullptr);
    m_map->setMap(found.map, *inputs.model, inputs.parameters, moment.palette);
    m_map->setVisible(found.map != nullptr);
    m_verdict->setText(verdict());

    // Tuning is for two classes, and its scores would pass for those of all.
    m_tune->setVisible(!inputs.allClasses && !tunableParameters(*inputs.model, inputs.parameters).empty());
    m_progress->setValue(qRound(100 * m_evaluator.progress()));
    m_progress->setVisible(m_evaluator.busy());
    m_stop->setText(m_evaluator.interrupted() ? tr("Resume") : tr("Cancel"));
    m_stop->setAccessibleName(m_stop->text());
    m_stop->setVisible(m_evaluator.busy() || m_evaluator.interrupted());
}

void GeneralisationPanel::showScores(const Moment& moment) {
    if (moment.hasResult() && moment.frame != m_countedFrame) {
        m_countedFrame = moment.frame;
        m_frameCounts = {confusionFromMistakes(moment.problem(), moment.frame->mistakes),
                         confusionFromMistakes(*moment.run().heldOut, moment.frame->heldOutMistakes)};
    }
    const Evaluator::Findings& found = m_evaluator.findings();
    const bool all = moment.scene.allClasses;
    const std::array<std::optional<Confusion>, 3> counts{
        all ? found.training : m_frameCounts[Training], all ? found.heldOut : m_frameCounts[HeldOut],
        found.validation ? std::optional(found.validation->pooled()) : std::nullopt};
    const std::array<QString, 3> titles{tr("Training"), tr("Held out"), tr("%1-fold").arg(m_folds->value())};
    for (const Sample sample : {Training, HeldOut, Folded}) {
        const bool known = counts[sample] && counts[sample]->total() > 0;
        QAbstractButton* button = m_samples->button(sample);
        button->setText(titles[sample] + '\n' + (known ? percentText(counts[sample]->accuracy()) : "–"));
        button->setAccessibleName(button->text());
        QPalette colours = palette();
        if (button->isChecked()) {
            colours.setBrush(QPalette::Button, colours.highlight());
            colours.setBrush(QPalette::ButtonText, colours.highlightedText());
        }
        button->setPalette(colours);
    }
    m_confusion->setConfusion(counts[m_samples->checkedId()], confusionHeadings(moment), moment.palette);
}

QString GeneralisationPanel::verdict() const {
    const Evaluator::Findings& found = m_evaluator.findings();
    const Model& model = *m_evaluator.question().inputs.model;
    QStringList sentences;
    if (found.tuned) {
        sentences << tr("Tuned: %1.").arg(settingsText(model, *found.tuned));
    } else if (const auto best = found.mapIsWhole ? found.map->best(model) : std::nullopt) {
        sentences << tr("Best: %1 (%2).")
                         .arg(percentText(found.map->accuracy()(best->i, best->j)),
                              settingsText(model, found.map->sweep.at({}, best->i, best->j)));
    } else if (found.validation && !found.map) {
        QStringList scores;
        for (const Confusion& fold : found.validation->folds) {
            scores << percentText(fold.accuracy());
        }
        sentences << tr("Fold by fold: %1.").arg(scores.join(", "));
    }
    if (found.nestedAccuracy) {
        sentences << tr("Expect %1 on new points: that is the nested score, whose test folds had no say in "
                        "the tuning.")
                         .arg(percentText(*found.nestedAccuracy));
    }
    if (found.failure) {
        sentences << translated(*found.failure);
    }
    return sentences.join('\n');
}

} // namespace planelab
