#include "ui/settings/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace planelab {
namespace {

struct Languages {
    QString chosen;
    QString shown = QStringLiteral("en");
    QList<QTranslator*> translators; ///< The application owns them.
};

Languages& languages() {
    static Languages state;
    return state;
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    languages().translators << translator;
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void useLanguage(const QString& code) {
    Languages& state = languages();
    state.chosen = code;
    const QString wanted = code.isEmpty() ? bestLanguage(QLocale::system().uiLanguages()) : code;
    if (std::exchange(state.shown, wanted) == wanted) {
        return;
    }
    // A translator uninstalls itself when it is destroyed.
    qDeleteAll(std::exchange(state.translators, {}));
    if (wanted == "zh") {
        installCatalogue("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue("planelab_zh_CN", ":/translations");
    }
}

QString chosenLanguage() {
    return languages().chosen;
}

QString shownLanguage() {
    return languages().shown;
}

QString bestLanguage(const QStringList& preferred) {
    for (const QString& name : preferred) {
        if (const QLocale::Language language = QLocale(name).language();
            language == QLocale::Chinese || language == QLocale::English) {
            return QLocale::languageToCode(language);
        }
    }
    return QStringLiteral("en");
}

} // namespace planelab
