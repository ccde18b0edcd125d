#pragma once

#include "ui/playback/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace planelab {

/// Moves the playhead. Playing follows the clock and never drives training.
class Player : public QObject {
    Q_OBJECT

public:
    /// In steps a second.
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 250.0, 1e3, 1e4, 1e5};

    /// `stageCount` tells how many key presses one step of the present model takes.
    Player(Document& document, Session& session, std::function<int()> stageCount);

    bool playing() const { return m_clock.isActive(); }
    void play();
    void pause();

    /// By one stage if steps have stages, and else by one step.
    void next();
    void previous();

    void seek(Step step);
    void seekEnd();

    /// By a share of the whole timeline, forwards or backwards.
    void scrub(double share);

    bool atEnd() const;

    int speedIndex() const { return m_speedIndex; }
    double speed() const { return speeds[m_speedIndex]; }
    void setSpeedIndex(int index);

    /// Every step then has just two stages: one that hides its result, and the whole step.
    bool predictsFirst() const { return m_predictsFirst; }
    void setPredictsFirst(bool on);

signals:
    /// Whether it plays, how fast, or whether it predicts first.
    void changed();

private:
    /// A key may be pressed before the trace is ready, and must still count.
    void withSteps(std::function<void(Step steps)> move);
    void runWaitingMoves();
    Step position(Step steps) const;
    void place(Step step, Step steps, std::optional<int> stage = {});
    void advance(Step steps);
    int stageCount() const { return m_predictsFirst ? 2 : m_stageCount(); }
    void tick();

    Document& m_document;
    Session& m_session;
    std::function<int()> m_stageCount;
    std::vector<std::function<void(Step)>> m_waitingMoves;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    double m_owedSteps = 0;
    int m_speedIndex = 3;
    bool m_predictsFirst = false;
};

} // namespace planelab
