#include "ui/presenting/lectern.h"

#include "ui/settings/preferences.h"

#include <QEvent>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

/// A slide fills every screen as it fills 1280 × 720, where it is a quarter larger than in a window.
double presentingScale(QSize screen) {
    const double fit = std::min(screen.width() / 1280.0, screen.height() / 720.0);
    return std::max(1.0, std::round(20 * 1.25 * fit) / 20);
}

} // namespace

Lectern::Lectern(QWidget& window, Workspace& own)
    : m_window(window), m_own(own), m_lessonFiles(window, m_lesson), m_prediction(own),
      m_appearance(savedAppearance()) {
    applyToWorkspaces();
    restorePlace(window);
    window.installEventFilter(this);
    connect(&own, &Workspace::appearanceChanged, this, &Lectern::rearranged);
    for (const auto signal : {&LessonRun::slideShown, &LessonRun::rewritten}) {
        connect(&m_lesson, signal, this, [this] { setViews(m_lesson.slide().views); });
    }
    connect(&m_lesson, &LessonRun::openedOrClosed, this, [this] {
        m_own.player().pause();
        m_prediction.follow(workspace());
        if (!m_lesson.isOpen()) {
            m_editing = false;
            m_lesson.setWriting(false);
            setViews({});
        }
        emit rearranged();
    });
}

void Lectern::setAppearance(const Appearance& appearance) {
    m_appearance = appearance;
    saveAppearance(appearance);
    applyToWorkspaces();
}

void Lectern::applyToWorkspaces() {
    const Appearance shown{m_appearance.theme,
                           m_appearance.scale * (m_presenting ? presentingScale(m_window.size()) : 1)};
    m_lesson.workspace().setAppearance(shown);
    m_own.setAppearance(shown);
}

void Lectern::resetLayout() {
    setPresenting(false);
    forgetLayout();
    restorePlace(m_window);
    emit rearranged();
}

void Lectern::setPresenting(bool presenting) {
    if (std::exchange(m_presenting, presenting) != presenting) {
        m_lesson.setWriting(m_editing && !presenting);
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, presenting));
        applyToWorkspaces();
        emit rearranged();
    }
}

void Lectern::setEditing(bool editing) {
    if (editing) {
        setPresenting(false);
    }
    m_lesson.setWriting(editing);
    if (std::exchange(m_editing, editing) != editing) {
        emit rearranged();
    }
}

void Lectern::setViews(const SideViews& views) {
    m_views = views;
    emit viewsChanged();
}

void Lectern::forward() {
    m_lesson.isOpen() ? m_lesson.forward() : m_own.player().next();
}

void Lectern::back() {
    m_lesson.isOpen() ? m_lesson.back() : m_own.player().previous();
}

bool Lectern::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && m_presenting) {
        applyToWorkspaces();
    } else if (event->type() == QEvent::LanguageChange) {
        emit rearranged();
    } else if (event->type() == QEvent::Close) {
        savePlace(m_window);
    }
    return false;
}

} // namespace planelab
