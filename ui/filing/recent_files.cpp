#include "ui/filing/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace planelab {
namespace {

constexpr auto recentSetting = "files/recent";
constexpr int mostRecentFiles = 10;

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

void rememberFile(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue(recentSetting, paths.mid(0, mostRecentFiles));
}

void forgetRecentFiles() {
    QSettings().remove(recentSetting);
}

} // namespace planelab
