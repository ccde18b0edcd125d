#pragma once

#include "ui/style/appearance.h"

#include <array>

class QSplitter;

// What is remembered from one start to the next. A stored value that makes no sense reads as the default.
namespace planelab {

/// The sizes that the scale control offers.
inline constexpr std::array appearanceScales{0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0};

Appearance savedAppearance();
void saveAppearance(const Appearance& appearance);

/// As useLanguage() takes it.
QString savedLanguage();
void saveLanguage(const QString& code);

/// Gives a splitter the sizes that the user last dragged one of its name to, and remembers further drags.
/// Returns whether there were sizes to restore.
bool rememberSizes(QSplitter& splitter);

/// Without a saved place and size, the window gets the default size.
void restorePlace(QWidget& window);
void savePlace(const QWidget& window);

/// The window's place, the splitters and the closed sections.
void forgetLayout();

} // namespace planelab
