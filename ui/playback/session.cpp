#include "ui/playback/session.h"

#include <algorithm>

namespace planelab {

Session::Session(Document& document) : m_document(document) {
    for (const Side side : bothSides) {
        connect(&pipeline(side), &Pipeline::frameChanged, this, [this, side] { emit frameChanged(side); });
        connect(&document, &Document::replaced, &pipeline(side), &Pipeline::forget);
    }
    connect(&document, &Document::replaced, this, [this] { m_visible.reset(); });
    connect(&document, &Document::changed, this, &Session::followScene);
    connect(&document, &Document::gestureEnded, this, &Session::followScene);
    followScene();
}

void Session::followScene() {
    const Scene& scene = m_document.scene();
    for (const Side side : bothSides) {
        if (scene.modelOn(side)) {
            pipeline(side).pursue(
                {TrainingInputs::of(scene, side), scene.view.playhead, visibleBox(), m_document.inGesture()});
        } else {
            pipeline(side).forget();
        }
    }
}

std::optional<Step> Session::steps() const {
    Step longest = 0;
    for (const Side side : bothSides) {
        const Pipeline& work = pipeline(side);
        if (work.trace() != nullptr) {
            longest = std::max(longest, work.trace()->steps());
        } else if (m_document.scene().modelOn(side) && (!work.trained() || work.frame()->after)) {
            return std::nullopt;
        }
    }
    return longest;
}

std::optional<Session::Place> Session::place() const {
    if (!hasResult() || !frame()->step) {
        return std::nullopt;
    }
    const Step length = steps().value_or(frame()->run().trace->steps());
    return Place{std::min(frame()->request.playhead.step.value_or(length), length), length};
}

void Session::setVisibleBox(const Box& box) {
    if (m_visible != box) {
        m_visible = box;
        followScene();
    }
}

bool Session::current() const {
    return std::ranges::all_of(bothSides, [this](Side side) {
        return !m_document.scene().modelOn(side) || pipeline(side).current();
    });
}

bool Session::idle() const {
    return std::ranges::all_of(m_pipelines, &Pipeline::idle);
}

} // namespace planelab
