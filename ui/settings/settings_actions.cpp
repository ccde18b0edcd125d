#include "ui/presenting/lectern.h"
#include "ui/settings/actions.h"
#include "ui/settings/language.h"
#include "ui/settings/preferences.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

#include <algorithm>

namespace planelab {
namespace {

struct SettingsActions {
    Q_DECLARE_TR_FUNCTIONS(SettingsActions)
};

void addThemeActions(Menus& menus, Lectern& lectern) {
    QMenu* menu = menus.view->addMenu(SettingsActions::tr("Theme"));
    const std::vector<std::pair<Theme, ActionSpec>> themes{
        {Theme::Light, {"theme-light", SettingsActions::tr("Light")}},
        {Theme::Dark, {"theme-dark", SettingsActions::tr("Dark")}},
        {Theme::HighContrast, {"theme-high-contrast", SettingsActions::tr("High contrast")}}};
    for (const auto& entry : themes) {
        const Theme theme = entry.first;
        menus.addSwitch(
            menu, entry.second, [&lectern, theme] { return lectern.appearance().theme == theme; },
            [&lectern, theme](bool /*on*/) { lectern.setAppearance({theme, lectern.appearance().scale}); });
    }
    menu->addSeparator();
    menus.add(menu, {"next-theme", SettingsActions::tr("Next theme"), {{"Ctrl+T"}}},
              [&lectern, count = static_cast<int>(themes.size())] {
                  const auto [theme, scale] = lectern.appearance();
                  lectern.setAppearance({static_cast<Theme>((static_cast<int>(theme) + 1) % count), scale});
              });
}

void addScaleActions(Menus& menus, Lectern& lectern) {
    QMenu* menu = menus.view->addMenu(SettingsActions::tr("Size of text, lines and markers"));
    const auto setScale = [&lectern](double scale) {
        lectern.setAppearance({lectern.appearance().theme, scale});
    };
    const auto moveBy = [&lectern, setScale](std::ptrdiff_t places) {
        const std::ptrdiff_t place =
            std::ranges::lower_bound(appearanceScales, lectern.appearance().scale) - appearanceScales.begin();
        setScale(appearanceScales[std::clamp<std::ptrdiff_t>(place + places, 0,
                                                             std::ssize(appearanceScales) - 1)]);
    };
    menus.add(menu, {"larger", SettingsActions::tr("Larger text and lines"), {{"Ctrl++"}, {"Ctrl+="}}},
              [moveBy] { moveBy(1); });
    menus.add(menu, {"smaller", SettingsActions::tr("Smaller text and lines"), {{"Ctrl+-"}}},
              [moveBy] { moveBy(-1); });
    menus.add(menu, {"normal-size", SettingsActions::tr("Normal size"), {{"Ctrl+0"}}},
              [setScale] { setScale(1); });
    menu->addSeparator();
    for (const double scale : appearanceScales) {
        menus.addSwitch(
            menu, {QStringLiteral("size-%1").arg(100 * scale), percentText(scale)},
            [&lectern, scale] { return lectern.appearance().scale == scale; },
            [setScale, scale](bool /*on*/) { setScale(scale); });
    }
}

void chooseLanguage(const QString& code) {
    saveLanguage(code);
    useLanguage(code);
}

void addLanguageActions(Menus& menus) {
    // Someone who cannot read the present language must still find the way out, so each names itself.
    QMenu* menu = menus.view->addMenu(QStringLiteral("Language · 语言"));
    const std::vector<std::pair<QString, ActionSpec>> choices{
        {"", {"language-system", SettingsActions::tr("Follow the system")}},
        {"en", {"language-en", QStringLiteral("English")}},
        {"zh", {"language-zh", QStringLiteral("简体中文")}}};
    for (const auto& entry : choices) {
        const QString code = entry.first;
        QAction* action = menus.addSwitch(
            menu, entry.second, [code] { return chosenLanguage() == code; },
            [code](bool /*on*/) { chooseLanguage(code); });
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, code] { action->setChecked(chosenLanguage() == code); });
    }
}

} // namespace

void addSettingsActions(Menus& menus, Lectern& lectern) {
    menus.view->addSeparator();
    addThemeActions(menus, lectern);
    addScaleActions(menus, lectern);
    addLanguageActions(menus);
    menus.view->addSeparator();
    menus.add(menus.view, {"reset-layout", SettingsActions::tr("Reset the layout")},
              [&lectern] { lectern.resetLayout(); });
    menus.add(menus.view, {"reset-settings", SettingsActions::tr("Reset all settings")}, [&lectern] {
        chooseLanguage({});
        lectern.setAppearance({});
        lectern.resetLayout();
    });
}

} // namespace planelab
