#include "ui/playback/player.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace planelab {

Player::Player(Document& document, Session& session, std::function<int()> stageCount)
    : m_document(document), m_session(session), m_stageCount(std::move(stageCount)) {
    m_clock.setInterval(16);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &Player::tick);
    connect(&session, &Session::frameChanged, this, &Player::runWaitingMoves);
    connect(&document, &Document::replaced, this, [this] {
        m_waitingMoves.clear();
        pause();
    });
}

void Player::play() {
    if (atEnd()) {
        m_document.changeView([](View& view) { view.playhead = {.step = 0}; });
    }
    m_owedSteps = 0;
    m_sinceTick.start();
    m_clock.start();
    emit changed();
}

void Player::pause() {
    m_clock.stop();
    emit changed();
}

void Player::next() {
    withSteps([this](Step steps) { advance(steps); });
}

void Player::advance(Step steps) {
    const Step step = position(steps);
    const std::optional<int> stage = m_document.scene().view.playhead.stage;
    if (!stage && step == steps) {
        return;
    }
    // The last stage is the whole step, which needs no number.
    const int nextStage = stage ? *stage + 1 : 0;
    place(stage ? step : step + 1, steps,
          nextStage < stageCount() - 1 ? std::optional(nextStage) : std::nullopt);
}

void Player::previous() {
    withSteps([this](Step steps) {
        const Step step = position(steps);
        const int stage = m_document.scene().view.playhead.stage.value_or(stageCount() - 1);
        if (step > 0 && stage > 0) {
            place(step, steps, stage - 1);
        } else {
            place(step - 1, steps);
        }
    });
}

void Player::seek(Step step) {
    withSteps([this, step](Step steps) { place(step, steps); });
}

void Player::seekEnd() {
    pause();
    m_waitingMoves.clear();
    m_document.changeView([](View& view) { view.playhead = {}; });
}

void Player::scrub(double share) {
    withSteps([this, share](Step steps) {
        const auto distance = std::max<Step>(1, std::llround(std::abs(share) * static_cast<double>(steps)));
        place(position(steps) + (share < 0 ? -distance : distance), steps);
    });
}

bool Player::atEnd() const {
    const Playhead& playhead = m_document.scene().view.playhead;
    const std::optional<Step> steps = m_session.steps();
    return !playhead.step || (steps && *playhead.step >= *steps && !playhead.stage);
}

void Player::setSpeedIndex(int index) {
    m_speedIndex = std::clamp(index, 0, static_cast<int>(speeds.size()) - 1);
    emit changed();
}

void Player::setPredictsFirst(bool on) {
    m_predictsFirst = on;
    emit changed();
}

void Player::withSteps(std::function<void(Step)> move) {
    pause();
    m_waitingMoves.push_back(std::move(move));
    runWaitingMoves();
}

void Player::runWaitingMoves() {
    if (const std::optional<Step> steps = m_session.steps()) {
        for (const auto& move : std::exchange(m_waitingMoves, {})) {
            move(*steps);
        }
    }
}

Step Player::position(Step steps) const {
    return std::min(m_document.scene().view.playhead.step.value_or(steps), steps);
}

void Player::place(Step step, Step steps, std::optional<int> stage) {
    // Reaching the last step means staying at the end, wherever later edits move it.
    const bool end = steps > 0 && step >= steps && !stage;
    const Playhead playhead = end ? Playhead{} : Playhead{std::clamp<Step>(step, 0, steps), stage};
    m_document.changeView([&](View& view) { view.playhead = playhead; });
}

void Player::tick() {
    const double seconds = static_cast<double>(m_sinceTick.restart()) / 1000;
    const std::optional<Step> steps = m_session.steps();
    if (!steps) {
        return;
    }
    m_owedSteps += seconds * speed();
    const auto due = static_cast<Step>(m_owedSteps);
    m_owedSteps -= static_cast<double>(due);
    if (due == 1) {
        advance(*steps);
    } else if (due > 1) {
        place(position(*steps) + due, *steps);
    }
    if (atEnd()) {
        seekEnd();
    }
}

} // namespace planelab
