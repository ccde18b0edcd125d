#pragma once

#include <QStringList>

namespace planelab {

/// Translates the whole program, Qt's own dialogs included, into "en" or "zh". Empty follows the system.
void useLanguage(const QString& code);

/// What useLanguage() was last given.
QString chosenLanguage();

/// "en" or "zh": the language that text is shown in now.
QString shownLanguage();

/// The first of a user's preferred languages, such as "zh-Hans-CN", that the program speaks; else "en".
QString bestLanguage(const QStringList& preferred);

} // namespace planelab
