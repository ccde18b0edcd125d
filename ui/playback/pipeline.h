#pragma once

#include "ui/playback/frame.h"
#include "ui/playback/latest_worker.h"

namespace planelab {

/// Keeps one model's frame up to date with the scene, off the GUI thread. It works in the order
/// that the eye needs: the result, then the frame at the playhead, then finer curves and the trace.
class Pipeline : public QObject {
    Q_OBJECT

public:
    struct Goal {
        TrainingInputs inputs;
        Playhead playhead;
        Box visible;
        bool dragging = false; ///< More changes are about to come, so refinements would be wasted.
    };

    void pursue(Goal goal);

    /// Drops the frame, so that nothing of an unrelated scene shows while the next is trained.
    void forget();

    /// During an edit this may be a moment behind the scene. Null until the first result.
    const FramePtr& frame() const { return m_frame; }

    /// The trace of the present scene; null while there is none.
    const Trace* trace() const { return trained() ? m_run->trace.get() : nullptr; }

    bool trained() const { return m_run && m_run->inputs == m_goal.inputs; }

    /// True if the frame belongs to the present scene and playhead, even if it may yet be refined.
    bool current() const;

    bool idle() const { return !m_trainer.busy() && !m_framer.busy(); }

signals:
    void frameChanged();

private:
    void startTraining();
    void catchUp();
    void show(FramePtr frame);

    Goal m_goal;
    RunPtr m_run;
    FramePtr m_frame;
    FrameRequest m_requested;
    LatestWorker m_trainer;
    LatestWorker m_framer;
};

} // namespace planelab
