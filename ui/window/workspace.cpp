#include "ui/window/workspace.h"

#include "core/models/registry.h"
#include "ui/document/edits.h"
#include "ui/style/wording.h"

#include <algorithm>

namespace planelab {
namespace {

using namespace std::chrono_literals;

/// How long an edit waits for its result, so that both are painted at once.
constexpr auto resultGrace = 12ms;
constexpr auto longestGlide = 350ms;

} // namespace

Workspace::Workspace(Scene scene)
    : m_document(std::move(scene)), m_session(m_document), m_player(m_document, m_session, [this] {
          return presenter().stageCount(displayOf(this->scene(), this->scene().model));
      }) {
    m_announcement.setSingleShot(true);
    m_announcement.setTimerType(Qt::PreciseTimer);
    connect(&m_announcement, &QTimer::timeout, this, &Workspace::changed);

    m_glideClock.setInterval(16ms);
    m_glideClock.setTimerType(Qt::PreciseTimer);
    connect(&m_glideClock, &QTimer::timeout, this, [this] {
        if (std::ranges::none_of(m_motions, [](const Motion& motion) { return motion.glide.moving(); })) {
            m_glideClock.stop();
        }
        emit glided();
    });

    m_patience.setSingleShot(true);
    m_patience.setInterval(250ms);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_slow = !m_session.current();
        announceChange();
    });

    connect(&m_document, &Document::changed, this, &Workspace::followDocument);
    connect(&m_document, &Document::replaced, &m_presetMaker, &LatestWorker::cancel);
    connect(&m_document, &Document::selectionChanged, this, [this] { announceChange(); });
    connect(&m_session, &Session::frameChanged, this, &Workspace::followFrame);
    followDocument();
}

const Model& Workspace::model(Side side) const {
    return *findModel(*scene().modelOn(side));
}

Moment Workspace::moment(Side side) const {
    Moment now =
        Moment::of(scene(), side, m_session.frame(side), m_session.visibleBox(), m_appearance.palette());
    now.hover = m_hover;
    now.study = side == Side::Main ? m_findings : std::any();
    if (now.hasResult()) {
        now.planes = m_motions[static_cast<std::size_t>(side)].glide.planes();
    }
    return now;
}

void Workspace::setAppearance(const Appearance& appearance) {
    if (appearance != m_appearance) {
        m_appearance = appearance;
        emit appearanceChanged();
    }
}

void Workspace::setToolbox(const Toolbox& toolbox) {
    if (toolbox != m_toolbox) {
        m_toolbox = toolbox;
        emit toolboxChanged();
    }
}

void Workspace::setHover(const Hover& hover) {
    if (hover != m_hover) {
        m_hover = hover;
        announceChange();
    }
}

void Workspace::setParameter(std::string_view key, const ParameterValue& value, Side side) {
    const Model& target = model(side);
    if (scene().parametersOf(target).at(key) != value) {
        m_document.edit(tr("Change %1").arg(translated(findParameter(target.parameters(), key)->label)),
                        [&](Scene& next) { planelab::setParameter(next, target.id(), key, value); });
    }
}

void Workspace::switchModel(const Model& model, Side side) {
    if (scene().modelOn(side) && scene().modelOn(side) != model.id()) {
        m_document.edit(tr("Switch to %1").arg(translated(model.title())),
                        [&](Scene& next) { chooseModel(next, model.id(), side); });
    }
}

void Workspace::showAllClasses(bool all) {
    m_document.edit(tr("All classes"), [all](Scene& next) { next.allClasses = all; });
}

void Workspace::setDisplayOption(std::string_view key, const ParameterValue& value, Side side) {
    m_document.changeView([&](View& view) { view.display[*scene().modelOn(side)].set(key, value); });
}

void Workspace::loadPreset(const PresetChoice& choice, const QString& mergeKey) {
    m_presetMaker.submit(
        [choice](const std::stop_token& /*stop*/) { return findPreset(choice.id)->make(choice.settings); },
        [this, choice, mergeKey](Dataset data) {
            Scene next = withDataset(scene(), std::make_shared<const Dataset>(std::move(data)));
            next.preset = choice;
            m_document.replace(tr("Load %1").arg(translated(findPreset(choice.id)->title)), std::move(next),
                               mergeKey);
        });
}

bool Workspace::settled() const {
    return m_session.idle() && !m_presetMaker.busy() && !m_student.busy() && !m_announcement.isActive() &&
           !m_glideClock.isActive();
}

void Workspace::followDocument() {
    followStudy();
    if (m_toolbox.pointClass >= scene().data->classNames.size()) {
        setToolbox({m_toolbox.tool, 0, m_toolbox.snap});
    }
    if (m_session.current()) {
        m_slow = false;
    } else if (!m_patience.isActive()) {
        m_patience.start();
    }
    announceChange(m_session.current() ? 0ms : resultGrace);
}

void Workspace::followFrame(Side side) {
    followStudy();
    const Frame& frame = *m_session.frame(side);
    Motion& motion = m_motions[static_cast<std::size_t>(side)];
    // Lines glide from step to step. After an edit they jump, so that they keep up with the hand.
    const std::chrono::duration<double> stepTime(m_player.playing() ? 0.8 / m_player.speed() : 1);
    const bool glides = motion.inputs == frame.run().inputs && stepTime > 40ms && frame.surfaces.empty();
    motion.inputs = frame.run().inputs;
    motion.glide.aim(frame.planes,
                     glides ? std::min(duration_cast<std::chrono::milliseconds>(stepTime), longestGlide)
                            : 0ms);
    if (motion.glide.moving() && !m_glideClock.isActive()) {
        m_glideClock.start();
    }
    // Results that keep coming, as in a drag, are not slow even if each is a moment behind.
    m_slow = m_slow && scene().comparedModel && !m_session.current();
    if (m_session.current()) {
        m_patience.stop();
    } else {
        m_patience.start();
    }
    // With two models, the first to finish gives the other a moment to join it.
    announceChange(m_session.current() || !scene().comparedModel ? 0ms : resultGrace);
}

void Workspace::followStudy() {
    const FramePtr& frame = m_session.frame();
    const bool trained = m_session.hasResult() && frame->run().inputs.model->id() == scene().model &&
                         !frame->run().inputs.allClasses;
    const Study study = trained ? openStudy(scene()) : nullptr;
    const RunPtr run = study != nullptr ? frame->request.run : nullptr;
    if (study == m_study && run == m_studied) {
        return;
    }
    // In a drag the last findings stay until the next arrive, so that they do not flicker.
    const bool streaming = study == m_study && m_document.inGesture();
    m_study = study;
    m_studied = run;
    if (!streaming) {
        m_findings.reset();
        m_student.cancel();
    }
    if (run) {
        m_student.submit([study, run](const std::stop_token& stop) { return study(*run, stop); },
                         [this](std::any findings) {
                             m_findings = std::move(findings);
                             announceChange();
                         },
                         LatestWorker::Handover::Stream);
    }
}

void Workspace::announceChange(std::chrono::milliseconds within) {
    if (!m_announcement.isActive() || m_announcement.remainingTimeAsDuration() > within) {
        m_announcement.start(within);
    }
}

} // namespace planelab
