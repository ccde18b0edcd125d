#include "ui/settings/preferences.h"

#include <QSettings>
#include <QSplitter>

#include <algorithm>

namespace planelab {
namespace {

/// In the order of Theme.
QStringList themeIds() {
    return {"light", "dark", "high-contrast"};
}

} // namespace

Appearance savedAppearance() {
    const QSettings settings;
    const qsizetype theme = themeIds().indexOf(settings.value("appearance/theme").toString());
    const double scale = settings.value("appearance/scale").toDouble();
    return {static_cast<Theme>(std::max<qsizetype>(theme, 0)),
            std::ranges::count(appearanceScales, scale) > 0 ? scale : 1};
}

void saveAppearance(const Appearance& appearance) {
    QSettings settings;
    settings.setValue("appearance/theme", themeIds().at(static_cast<int>(appearance.theme)));
    settings.setValue("appearance/scale", appearance.scale);
}

QString savedLanguage() {
    const QString code = QSettings().value("appearance/language").toString();
    return code == "en" || code == "zh" ? code : QString();
}

void saveLanguage(const QString& code) {
    QSettings().setValue("appearance/language", code);
}

bool rememberSizes(QSplitter& splitter) {
    const QString key = "window/sizes-" + splitter.objectName();

    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter, key] { QSettings().setValue(key, splitter.saveState()); });
    return splitter.restoreState(QSettings().value(key).toByteArray());
}

void restorePlace(QWidget& window) {
    if (!window.restoreGeometry(QSettings().value("window/place").toByteArray())) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1280, 720);
    }
    // Presenting does not outlast the lecture.
    window.setWindowState(window.windowState() & ~Qt::WindowFullScreen);
}

void savePlace(const QWidget& window) {
    QSettings().setValue("window/place", window.saveGeometry());
}

void forgetLayout() {
    QSettings().remove("window");
}

} // namespace planelab
