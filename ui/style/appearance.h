#pragma once

#include "ui/style/palette.h"

#include <QIcon>

class QLabel;
class QWidget;

namespace planelab {

/// How the whole window looks. It belongs to the user, not to a scene.
struct Appearance {
    Theme theme = Theme::Light;
    double scale = 1;

    Palette palette() const { return {.theme = theme, .scale = scale}; }
    bool operator==(const Appearance&) const = default;
};

/// Sets the application's style, colours and font.
void applyAppearance(const Appearance& appearance);

/// An icon from resources/icons, in the colour of text.
QIcon themedIcon(const QString& name, const Palette& palette);

/// A class's marker.
QIcon classIcon(ClassIndex pointClass, const Palette& palette);

/// A label that wraps and never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

void setTextColour(QWidget& widget, const QColor& colour);

/// Text for a tooltip, which Qt would otherwise read as markup or leave unwrapped.
QString plainToolTip(const QString& text);

/// Text for a menu entry, a button or a buddy label, in which "&" would otherwise mark a key.
QString plainCaption(QString text);

} // namespace planelab
