#include "ui/settings/actions.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace planelab {
namespace {

struct HelpActions {
    Q_DECLARE_TR_FUNCTIONS(HelpActions)
};

QTreeWidgetItem* addSheetGroup(QTreeWidget& sheet, const QString& title) {
    auto* group = new QTreeWidgetItem(&sheet, {title});
    QFont bold = sheet.font();
    bold.setBold(true);
    group->setFont(0, bold);
    return group;
}

void listKeys(const QMenu& menu, QTreeWidgetItem& group, QSet<const QAction*>& listed) {
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            listKeys(*inner, group, listed);
        } else if (action->isVisible() && !action->shortcuts().isEmpty() && !listed.contains(action)) {
            listed << action;
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts()) {
                keys << key.toString(QKeySequence::NativeText);
            }
            group.addChild(new QTreeWidgetItem({QAction(action->text()).iconText(), keys.join("   ")}));
        }
    }
}

void listGestures(QTreeWidgetItem& group) {
    const QList<QStringList> gestures{
        {HelpActions::tr("Add a point"), HelpActions::tr("Click, or tap")},
        {HelpActions::tr("Add a point of the other class"), HelpActions::tr("Right-click")},
        {HelpActions::tr("Move a point"), HelpActions::tr("Drag it")},
        {HelpActions::tr("Select several points"), HelpActions::tr("Shift and drag")},
        {HelpActions::tr("Pan"), HelpActions::tr("Ctrl and drag, or two fingers")},
        {HelpActions::tr("Zoom"), HelpActions::tr("Wheel, or pinch")},
        {HelpActions::tr("Cancel a drag"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)}};
    for (const QStringList& gesture : gestures) {
        group.addChild(new QTreeWidgetItem(gesture));
    }
}

/// Made from the menus themselves, so that it cannot fall behind them.
void showShortcuts(QWidget* window, const QWidget& menuBar) {
    auto* sheet = new QTreeWidget;
    sheet->setAccessibleName(HelpActions::tr("Shortcuts"));
    sheet->setColumnCount(2);
    sheet->setHeaderHidden(true);
    sheet->setAlternatingRowColors(true);
    sheet->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    listGestures(*addSheetGroup(*sheet, HelpActions::tr("Mouse and touch")));
    QSet<const QAction*> listed;
    for (const QAction* title : menuBar.actions()) {
        QTreeWidgetItem* group = addSheetGroup(*sheet, title->iconText());
        listKeys(*title->menu(), *group, listed);
        group->setHidden(group->childCount() == 0);
    }
    sheet->expandAll();

    auto* dialog = new QDialog(window);
    dialog->setObjectName("shortcuts");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(HelpActions::tr("Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* rows = new QVBoxLayout(dialog);
    rows->addWidget(sheet);
    rows->addWidget(buttons);
    dialog->resize(30 * dialog->fontMetrics().height(), window->height() * 7 / 8);
    dialog->show();
}

void showAbout(QWidget* window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, HelpActions::tr("About Planelab"),
                                QStringLiteral("Planelab " PLANELAB_VERSION), QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window->windowIcon().pixmap(QSize(72, 72), window->devicePixelRatio()));
    box->setInformativeText(
        HelpActions::tr("A visualizer for teaching linear classifiers: the perceptron, the logistic neuron, "
                        "small networks, the SVM and the twin SVM.") +
        "\n\n" +
        HelpActions::tr("Free software under the GNU General Public License, version 3 or later, with no "
                        "warranty. Built with Qt %1, Eigen and QCustomPlot.")
            .arg(qVersion()));
    box->open();
}

} // namespace

void addHelpActions(Menus& menus) {
    QWidget& owner = menus.owner();
    menus.add(menus.help, {"show-shortcuts", HelpActions::tr("Shortcuts"), {Qt::Key_F1}},
              [&owner, bar = menus.help->parentWidget()] { showShortcuts(owner.window(), *bar); });
    menus.add(menus.help, {"about", HelpActions::tr("About Planelab")},
              [&owner] { showAbout(owner.window()); });
}

} // namespace planelab
