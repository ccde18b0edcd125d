#include "core/models/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/lessons/lesson_driver.h"
#include "ui/panels/inspector.h"
#include "ui/settings/language.h"

#include <QAccessible>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QSettings>
#include <QSlider>
#include <QTreeWidget>

using namespace planelab;
using namespace planelab::testing;

namespace {

void collectEntries(const QWidget& menu, QSet<QAction*>& entries) {
    for (QAction* action : menu.actions()) {
        entries << action;
        if (action->menu() != nullptr) {
            collectEntries(*action->menu(), entries);
        }
    }
}

QSet<QAction*> menuEntries(MainWindow& window) {
    QSet<QAction*> entries;
    collectEntries(*window.menuBar(), entries);
    return entries;
}

void chooseEntry(LessonDriver& driver, const QString& menuName, const QString& text) {
    auto* menu = driver.window().menuBar()->findChild<QMenu*>(menuName);
    menu->popup({});
    const QList<QAction*> entries = menu->actions();
    const auto entry = std::ranges::find(entries, text, &QAction::text);
    QVERIFY(entry != entries.end());
    menu->setActiveAction(*entry);
    QTest::keyClick(menu, Qt::Key_Return);
    driver.finish();
}

QStringList namelessControls(QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool stop = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0;
        if (stop && widget->focusProxy() == nullptr &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            nameless << widget->metaObject()->className() + (' ' + widget->objectName());
        }
    }
    return nameless;
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QSettings().clear();
        useLanguage("en");
    }

    void theSystemsFirstSpokenLanguageWins() {
        QCOMPARE(bestLanguage({"zh-Hans-CN", "en-US"}), "zh");
        QCOMPARE(bestLanguage({"fr-FR", "zh-CN"}), "zh");
        QCOMPARE(bestLanguage({"en-GB", "zh-CN"}), "en");
        QCOMPARE(bestLanguage({"C"}), "en");
    }

    void theLanguageSwitchesWhileRunningAndKeepsTheWork() {
        LessonDriver driver(textbookStart());
        driver.click({3, 1.5});
        driver.trigger("language-zh");
        QCOMPARE(driver.window().menuBar()->actions().front()->text(), "文件(&F)");
        QVERIFY(driver.find<QComboBox>("model").currentText() == "感知机");
        QVERIFY(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().startsWith("取消"));
        QCOMPARE(QSettings().value("appearance/language"), "zh");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.scene().data->size(), 3);
        driver.trigger("language-en");
        QCOMPARE(driver.window().menuBar()->actions().front()->text(), "&File");
    }

    void oneControlScalesTextAndMarks() {
        LessonDriver driver;
        const int text = driver.find("datasets").fontMetrics().height();
        for (int press = 0; press < 3; ++press) {
            driver.key(Qt::Key_Equal, Qt::ControlModifier);
        }
        QCOMPARE(driver.plane().picture().palette.scale, 1.5);
        QVERIFY(driver.find("datasets").fontMetrics().height() > 1.35 * text);
        driver.trigger("size-200");
        QCOMPARE(driver.window().size(), QSize(1280, 720));
        driver.key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(driver.find("datasets").fontMetrics().height(), text);
    }

    void settingsAndLayoutAreRememberedAndReset() {
        int usual = 0;
        int dragged = 0;
        {
            LessonDriver driver;
            usual = driver.find("sidebar").width();
            driver.key(Qt::Key_T, Qt::ControlModifier);
            QWidget* handle = driver.find<QSplitter>("columns").handle(1);
            const QPoint start = handle->mapTo(&driver.window(), handle->rect().center());
            QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {}, start);
            QTest::mouseMove(driver.window().windowHandle(), start + QPoint(60, 0));
            QTest::mouseRelease(driver.window().windowHandle(), Qt::LeftButton, {}, start + QPoint(60, 0));
            dragged = driver.find("sidebar").width();
            QVERIFY(dragged > usual + 50);
            driver.window().resize(1000, 600);
            QVERIFY(driver.window().close());
        }
        QCOMPARE(MainWindow().height(), 600);
        LessonDriver driver;
        QCOMPARE(driver.plane().picture().palette.theme, Theme::Dark);
        QCOMPARE(driver.find("sidebar").width(), dragged);
        driver.trigger("reset-settings");
        QCOMPARE(driver.plane().picture().palette.theme, Theme::Light);
        QCOMPARE(driver.find("sidebar").width(), usual);
    }

    void senselessSettingsReadAsTheDefaults() {
        for (const char* key :
             {"appearance/theme", "appearance/scale", "window/place", "window/sizes-columns"}) {
            QSettings().setValue(key, "1e9");
        }
        LessonDriver driver;
        QVERIFY(driver.workspace().appearance() == Appearance{});
    }

    void everyActionIsInAMenuAndNoKeyIsTakenTwice() {
        LessonDriver driver;
        const QSet<QAction*> entries = menuEntries(driver.window());
        QSet<QKeySequence> keys;
        for (QAction* action : driver.window().centralWidget()->actions()) {
            QVERIFY2(entries.contains(action), qPrintable(action->objectName()));
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        }
        driver.key(Qt::Key_F1);
        const auto* sheet = driver.find("shortcuts").findChild<QTreeWidget*>();
        for (const QKeySequence& key : keys) {
            const QString text = key.toString(QKeySequence::NativeText);
            QVERIFY2(!sheet->findItems(text, Qt::MatchContains | Qt::MatchRecursive, 1).isEmpty(),
                     qPrintable(text));
        }
    }

    void menusReachOptionsTabsAndParameters() {
        LessonDriver driver(textbookStart());
        chooseEntry(driver, "show-menu", "Regions");
        QVERIFY(!displayOf(driver.scene(), "perceptron").toggle("regions"));
        chooseEntry(driver, "tabs-menu", "Points");
        QCOMPARE(driver.scene().view.panel, "points");
        chooseEntry(driver, "parameters-menu", "Rate η");
        QVERIFY(driver.find("eta").hasFocus());
        driver.key(Qt::Key_F6);
        QVERIFY(driver.plane().hasFocus());
        driver.key(Qt::Key_F6);
        QVERIFY(driver.find("inspector").isAncestorOf(QApplication::focusWidget()));
    }

    void everyControlHasANameAndEveryParameterATooltip() {
        for (const Model* model : models()) {
            const std::string id(model->id());
            for (const ParameterTable table : {model->parameters(), presenterFor(id).displayOptions()}) {
                for (const ParameterSpec& spec : table) {
                    QVERIFY2(!spec.inForm || *spec.help.source != 0, std::string(spec.key).c_str());
                }
            }
            LessonDriver driver(presetScene("three-points", id));
            driver.key(Qt::Key_M, Qt::ControlModifier);
            for (std::size_t tab = 0; tab < panelsOf(driver.scene()).size(); ++tab) {
                const QStringList nameless = namelessControls(driver.window());
                QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
                driver.key(Qt::Key_T);
            }
        }
    }
};

PLANELAB_SUITE(SettingsTest)
#include "settings_test.moc"
