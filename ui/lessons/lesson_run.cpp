#include "ui/lessons/lesson_run.h"

#include <algorithm>

namespace planelab {
namespace {

/// Orders playheads: a step's stages come before the whole step.
std::pair<Step, int> timelinePlace(const Playhead& playhead, Step steps) {
    return {std::min(playhead.step.value_or(steps), steps),
            playhead.stage.value_or(std::numeric_limits<int>::max())};
}

/// Looking elsewhere is no detour.
bool sameButForView(Scene scene, const Scene& other) {
    scene.view = other.view;
    return scene == other;
}

} // namespace

LessonRun::LessonRun() : m_workspace({}), m_detours(1) {
    connect(&m_workspace.session(), &Session::frameChanged, this, &LessonRun::runWaitingMoves,
            Qt::QueuedConnection);
    connect(&m_workspace.document().history(), &QUndoStack::indexChanged, this, [this](int index) {
        if (m_open && m_writing && (index > 0 || m_workspace.document().history().canRedo())) {
            m_detours[m_index].written = true;
            markUnsaved();
        }
    });
    for (const auto signal : {&LessonRun::openedOrClosed, &LessonRun::slideShown, &LessonRun::rewritten}) {
        connect(this, signal, this, &LessonRun::changed);
    }
}

void LessonRun::open(Lesson lesson, const QString& path, std::size_t first) {
    m_lesson = std::move(lesson);
    m_path = path;
    m_unsaved = false;
    m_detours.assign(m_lesson.slides.size(), {});
    m_discarded.clear();
    m_waitingMoves.clear();
    const bool wasOpen = std::exchange(m_open, true);
    show(first, Entry::Start);
    emit rewritten();
    if (!wasOpen) {
        emit openedOrClosed();
    }
}

void LessonRun::close() {
    m_open = false;
    m_waitingMoves.clear();
    m_workspace.player().pause();
    emit rewritten();
    emit openedOrClosed();
}

void LessonRun::goTo(std::size_t index) {
    m_waitingMoves.clear();
    if (index < m_lesson.slides.size()) {
        rememberDetour();
        show(index, Entry::Start);
    }
}

void LessonRun::show(std::size_t index, Entry entry) {
    m_index = index;
    Scene scene = m_detours[index].scene.value_or(slide().scene);
    scene.view.playhead = entry == Entry::End ? slide().lastPlayhead() : slide().scene.view.playhead;
    m_answerShown = entry == Entry::End && !slide().answer.shown().isEmpty();
    m_workspace.player().setPredictsFirst(slide().walk.predict);
    m_workspace.document().reset(std::move(scene));
    emit slideShown();
}

void LessonRun::rememberDetour() {
    m_detours[m_index].scene = detoured() ? std::optional(m_workspace.scene()) : std::nullopt;
}

void LessonRun::forward() {
    m_waitingMoves.push_back(&LessonRun::moveForward);
    runWaitingMoves();
}

void LessonRun::back() {
    m_waitingMoves.push_back(&LessonRun::moveBack);
    runWaitingMoves();
}

void LessonRun::runWaitingMoves() {
    // A press that comes before the steps are known must still count.
    while (!m_waitingMoves.empty() && (!slide().walks() || m_workspace.session().steps())) {
        const auto move = m_waitingMoves.front();
        m_waitingMoves.pop_front();
        (this->*move)();
    }
}

void LessonRun::moveForward() {
    const Step steps = m_workspace.session().steps().value_or(0);
    const auto now = timelinePlace(m_workspace.scene().view.playhead, steps);
    const auto end = timelinePlace(slide().lastPlayhead(), steps);
    if (slide().walks() && now < end) {
        const Step stride = slide().walk.stride;
        stride == 1 ? m_workspace.player().next()
                    : m_workspace.player().seek(std::min(now.first + stride, end.first));
    } else if (!m_answerShown && !slide().answer.shown().isEmpty()) {
        showAnswer(true);
    } else if (m_index + 1 < m_lesson.slides.size()) {
        rememberDetour();
        show(m_index + 1, Entry::Start);
    }
}

void LessonRun::moveBack() {
    const Step steps = m_workspace.session().steps().value_or(0);
    const auto now = timelinePlace(m_workspace.scene().view.playhead, steps);
    const auto start = timelinePlace(slide().scene.view.playhead, steps);
    const auto end = timelinePlace(slide().lastPlayhead(), steps);
    const Step stride = slide().walk.stride;
    if (m_answerShown) {
        showAnswer(false);
    } else if (!slide().walks() || now <= start) {
        if (m_index > 0) {
            rememberDetour();
            show(m_index - 1, Entry::End);
        }
    } else if (now > end) {
        m_workspace.player().seek(end.first);
    } else if (stride == 1) {
        m_workspace.player().previous();
    } else {
        m_workspace.player().seek(start.first + (now.first - start.first - 1) / stride * stride);
    }
}

void LessonRun::showAnswer(bool shown) {
    m_answerShown = shown;
    emit changed();
}

bool LessonRun::detoured() const {
    return !sameButForView(m_workspace.scene(), slide().scene);
}

void LessonRun::restore() {
    m_waitingMoves.clear();
    m_answerShown = false;
    m_workspace.player().setPredictsFirst(slide().walk.predict);
    m_workspace.document().replace(tr("Restore this slide"), slide().scene);
    emit slideShown();
}

void LessonRun::rewrite(const std::function<void(Slide&, Prose& title)>& change) {
    change(m_lesson.slides[m_index], m_lesson.title);
    m_workspace.player().setPredictsFirst(slide().walk.predict);
    markUnsaved();
}

bool LessonRun::hasRoomFor(const Slide& added) const {
    Lesson grown = m_lesson;
    grown.slides.push_back(added);
    return grown.withinLimits();
}

void LessonRun::insert(Slide added) {
    const auto place = static_cast<std::ptrdiff_t>(m_index) + 1;
    m_lesson.slides.insert(m_lesson.slides.begin() + place, std::move(added));
    m_detours.insert(m_detours.begin() + place, Detour{});
    show(m_index + 1, Entry::Start);
    markUnsaved();
}

bool LessonRun::addSlide(const SideViews& views) {
    Slide added{.scene = m_workspace.scene(), .views = views};
    if (!hasRoomFor(added)) {
        return false;
    }
    // The detour has become the new slide.
    m_detours[m_index] = {};
    insert(std::move(added));
    return true;
}

bool LessonRun::keepScene(const SideViews& views) {
    Lesson changed = m_lesson;
    changed.slides[m_index].scene = m_workspace.scene();
    changed.slides[m_index].views = views;
    if (!changed.withinLimits()) {
        return false;
    }
    m_discarded.push_back(slide());
    m_lesson = std::move(changed);
    markUnsaved();
    return true;
}

void LessonRun::removeSlide() {
    m_discarded.push_back(written().slides[m_index]);
    const auto place = static_cast<std::ptrdiff_t>(m_index);
    m_lesson.slides.erase(m_lesson.slides.begin() + place);
    m_detours.erase(m_detours.begin() + place);
    show(m_index > 0 ? m_index - 1 : 0, Entry::Start);
    markUnsaved();
}

void LessonRun::moveSlide(std::size_t to) {
    std::swap(m_lesson.slides[m_index], m_lesson.slides[to]);
    std::swap(m_detours[m_index], m_detours[to]);
    m_index = to;
    markUnsaved();
}

bool LessonRun::bringBackSlide() {
    if (!hasRoomFor(m_discarded.back())) {
        return false;
    }
    Slide last = std::move(m_discarded.back());
    m_discarded.pop_back();
    rememberDetour();
    insert(std::move(last));
    return true;
}

Lesson LessonRun::written() const {
    Lesson lesson = m_lesson;
    for (std::size_t i = 0; i < lesson.slides.size(); ++i) {
        Scene& scene = lesson.slides[i].scene;
        const Scene edited = i == m_index ? m_workspace.scene() : m_detours[i].scene.value_or(scene);
        if (m_detours[i].written && !sameButForView(edited, scene)) {
            // The playhead says where the slide's walk begins.
            const Playhead start = std::exchange(scene, edited).view.playhead;
            scene.view.playhead = start;
        }
    }
    return lesson;
}

void LessonRun::markUnsaved() {
    m_unsaved = true;
    emit rewritten();
}

void LessonRun::setWriting(bool writing) {
    if (std::exchange(m_writing, writing) && !writing) {
        takeInWrittenEdits();
    }
}

void LessonRun::takeInWrittenEdits() {
    m_lesson = written();
    for (Detour& detour : m_detours) {
        detour = detour.written ? Detour{} : detour;
    }
}

void LessonRun::markSaved(const QString& path) {
    takeInWrittenEdits();
    m_path = path;
    m_unsaved = false;
    emit rewritten();
}

} // namespace planelab
