#pragma once

#include "app/call.h"
#include "ui/lessons/lesson.h"

namespace planelab {

/// --lesson, and then --slide.
QList<QCommandLineOption> lessonFlags();

struct NamedLesson {
    Lesson lesson;
    QString path;
    std::size_t slide = 0;
};

/// What --lesson names, or FILE if that is a lesson. Empty if the call is about something else.
std::optional<NamedLesson> loadLesson(const Call& call);

} // namespace planelab
