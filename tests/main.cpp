#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

/// Usage: <layer>_tests SUITE [Qt Test arguments]
int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    // Tests never see the user's settings or recovery files, nor each other's.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("PlanelabTests");
    QStringList arguments = QApplication::arguments();
    const auto& suites = planelab::testing::suites();
    const auto suite = suites.find(arguments.value(1));
    if (suite == suites.end()) {
        qWarning("Name one of these suites:");
        for (const auto& [name, factory] : suites) {
            qWarning("  %s", qPrintable(name));
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
