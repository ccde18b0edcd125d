#pragma once

#include "ui/files/file_error.h"
#include "ui/lessons/lesson.h"

// The .planelesson format, which docs/files.md describes, and the lessons that come with the program.
namespace planelab {

inline constexpr auto lessonSuffix = "planelesson";

QByteArray lessonToBytes(const Lesson& lesson);

/// Checks every field, so that each slide of a lesson that is returned can be shown.
FileResult<Lesson> lessonFromBytes(const QByteArray& bytes);

/// Whether a file is meant as a lesson, by its name or else by its first bytes.
bool isLessonFile(const QString& path);
FileResult<Lesson> readLesson(const QString& path);

/// Why a lesson cannot grow any further.
Failure lessonTooLarge();

struct BuiltInLesson {
    QString id;
    QString title; ///< In the present language.
    QString path;  ///< For readLesson().
};

/// In the order of teaching.
std::vector<BuiltInLesson> builtInLessons();

} // namespace planelab
