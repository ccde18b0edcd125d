#pragma once

#include "ui/document/scene.h"

#include <QMap>
#include <QString>

namespace planelab {

/// Plain text in one or more languages.
struct Prose {
    static constexpr int longest = 10'000; ///< Characters.

    QMap<QString, QString> byLanguage; ///< By code. The empty code stands for every language.

    /// In the program's present language, or else in the nearest that there is.
    QString shown() const;

    /// Replaces the text that shown() gives, and keeps any other languages.
    void rewrite(const QString& text);

    bool operator==(const Prose&) const = default;
};

/// What stands beside the plot while presenting.
struct SideViews {
    bool formula = true;
    bool tab = false; ///< The one that the scene's view has open.

    bool operator==(const SideViews&) const = default;
};

/// The part of the timeline that Page Down goes through, from the scene's playhead, before the next slide.
struct Walk {
    static constexpr Step longest = 1'000'000;

    Step moves = 0;
    Step stride = 1;      ///< Steps in each move. Single steps unfold in their stages.
    bool predict = false; ///< "Predict first" is on.

    bool operator==(const Walk&) const = default;
};

struct Slide {
    std::string id; ///< Optional: a name by which scripts and tests find it.
    Scene scene;
    Prose caption;
    Prose question;
    Prose answer;
    SideViews views;
    Walk walk;

    /// A scene that stands at the end of its timeline has nowhere to walk.
    bool walks() const { return walk.moves > 0 && scene.view.playhead.step; }

    /// Where the walk ends. It may lie past the last step.
    Playhead lastPlayhead() const;

    bool operator==(const Slide&) const = default;
};

struct Lesson {
    static constexpr Index mostSlides = 500;
    static constexpr Index mostValues = 1'000'000; ///< Points × features, over all slides.

    Prose title;
    std::vector<Slide> slides; ///< At least one.

    bool withinLimits() const;
    bool operator==(const Lesson&) const = default;
};

} // namespace planelab
