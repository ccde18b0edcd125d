#include "ui/playback/pipeline.h"

#include <utility>

namespace planelab {

void Pipeline::pursue(Goal goal) {
    const TrainingInputs& previous = m_goal.inputs;
    if (goal.inputs.model != previous.model || goal.inputs.task.features != previous.task.features ||
        goal.inputs.allClasses != previous.allClasses) {
        forget();
    }
    const bool retrain = goal.inputs != previous;
    m_goal = std::move(goal);
    if (retrain) {
        startTraining();
    } else {
        catchUp();
    }
}

void Pipeline::forget() {
    m_trainer.cancel();
    m_framer.cancel();
    m_goal.inputs = {};
    m_requested = {};
    m_run.reset();
    m_frame.reset();
}

bool Pipeline::current() const {
    return m_frame && m_frame->run().inputs == m_goal.inputs &&
           (m_frame->request.playhead == m_goal.playhead || !m_frame->after);
}

void Pipeline::startTraining() {
    m_framer.cancel();
    const ClassifierPtr warmStart = m_frame && m_frame->after ? m_frame->run().fit->classifier : nullptr;
    m_run.reset();
    m_trainer.submit(
        [goal = m_goal, warmStart](const std::stop_token& stop) {
            const RunPtr run = train(goal.inputs, warmStart, stop);
            return makeFrame({goal.playhead.step ? withTrace(run, stop) : run, goal.playhead, goal.visible,
                              Detail::Coarse},
                             stop);
        },
        [this](FramePtr frame) {
            m_requested = frame->request;
            m_run = frame->request.run;
            show(std::move(frame));
        },
        m_goal.dragging ? LatestWorker::Handover::Stream : LatestWorker::Handover::Cancel);
}

void Pipeline::catchUp() {
    if (!trained() || !m_run->fit) {
        return;
    }
    if (lacksTrace(*m_run) && (!m_goal.dragging || m_goal.playhead.step) && !m_trainer.busy()) {
        m_trainer.submit([run = m_run](const std::stop_token& stop) { return withTrace(run, stop); },
                         [this](RunPtr run) {
                             m_run = std::move(run);
                             if (m_run->fit) {
                                 catchUp();
                             } else {
                                 m_framer.cancel();
                                 show(makeFrame({m_run}));
                             }
                         });
    }
    if (lacksTrace(*m_run) && m_goal.playhead.step) {
        return;
    }

    const bool curved = !m_frame->surfaces.empty();
    FrameRequest wanted{m_run, m_goal.playhead, curved ? m_goal.visible : m_requested.visible,
                        m_requested.detail};
    if (wanted.playhead != m_requested.playhead || wanted.visible != m_requested.visible) {
        wanted.detail = Detail::Coarse;
    } else if (curved && !m_framer.busy() && !m_goal.dragging) {
        wanted.detail = Detail::Fine;
    }
    if (wanted != m_requested) {
        m_requested = wanted;
        m_framer.submit([wanted](const std::stop_token& stop) { return makeFrame(wanted, stop); },
                        [this](FramePtr frame) { show(std::move(frame)); },
                        wanted.detail == Detail::Coarse ? LatestWorker::Handover::Stream
                                                        : LatestWorker::Handover::Cancel);
    }
}

void Pipeline::show(FramePtr frame) {
    m_frame = std::move(frame);
    catchUp();
    emit frameChanged();
}

} // namespace planelab
