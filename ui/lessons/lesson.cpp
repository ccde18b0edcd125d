#include "ui/lessons/lesson.h"

#include "ui/settings/language.h"

namespace planelab {
namespace {

QString nearestLanguage(const QMap<QString, QString>& texts) {
    for (const QString& code : {shownLanguage(), QString(), QStringLiteral("en")}) {
        if (texts.contains(code)) {
            return code;
        }
    }
    return texts.isEmpty() ? QString() : texts.firstKey();
}

} // namespace

QString Prose::shown() const {
    return byLanguage.value(nearestLanguage(byLanguage));
}

void Prose::rewrite(const QString& text) {
    byLanguage[nearestLanguage(byLanguage)] = text;
    if (byLanguage.size() == 1 && text.isEmpty()) {
        byLanguage.clear();
    }
}

Playhead Slide::lastPlayhead() const {
    const Playhead& start = scene.view.playhead;
    return walks() ? Playhead{*start.step + walk.moves * walk.stride} : start;
}

bool Lesson::withinLimits() const {
    Index values = 0;
    for (const Slide& slide : slides) {
        values += slide.scene.data->values.size();
    }
    return std::ssize(slides) <= mostSlides && values <= mostValues;
}

} // namespace planelab
