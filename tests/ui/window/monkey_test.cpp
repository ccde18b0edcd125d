#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSlider>
#include <QTimer>

namespace planelab {
namespace {

/// Does at random what a user can do without opening a dialog.
class Monkey {
public:
    Monkey(testing::WindowDriver& user, Seed seed) : m_user(user), m_random(seed) {
        // A button's menu, or a question, would wait for ever.
        m_escape.callOnTimeout([] {
            for (QWidget* waiting : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
                if (auto* question = qobject_cast<QMessageBox*>(waiting);
                    question != nullptr && question->button(QMessageBox::Discard) != nullptr) {
                    question->button(QMessageBox::Discard)->click();
                } else if (waiting != nullptr) {
                    waiting->close();
                }
            }
        });
        m_escape.start(20);
    }

    /// Returns what it did, for the message of a failure.
    QString act() {
        const Index choice = m_random.below(10);
        if (choice < 3) {
            return stroke(m_user.plane());
        }
        return choice < 7 ? chooseAction() : useControl();
    }

    bool waits() { return m_random.below(3) == 0; }

private:
    template <typename Item>
    Item anyOf(const QList<Item>& items) {
        return items[m_random.below(items.size())];
    }

    QPoint anywhereIn(const QWidget& widget) {
        return {static_cast<int>(m_random.below(std::max(widget.width(), 1))),
                static_cast<int>(m_random.below(std::max(widget.height(), 1)))};
    }

    /// A click or a drag, at times with a key pressed in the middle of it.
    QString stroke(QWidget& widget) {
        QWindow* window = m_user.window().windowHandle();
        const bool onPlane = qobject_cast<PlaneView*>(&widget) != nullptr;
        const Qt::MouseButton button =
            onPlane ? anyOf<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::RightButton})
                    : Qt::LeftButton;
        QList<QPoint> path;
        for (Index left = 1 + m_random.below(3); left > 0; --left) {
            path << widget.mapTo(&m_user.window(), anywhereIn(widget));
        }
        QString name = widget.metaObject()->className();
        QTest::mousePress(window, button, {}, path.front());
        for (const QPoint place : path) {
            QTest::mouseMove(window, place);
            if (m_random.below(12) == 0) {
                name += " with " + chooseAction();
            }
        }
        QTest::mouseRelease(window, button, {}, path.back());
        QApplication::processEvents();
        QTest::mouseMove(window, path.back() + QPoint(1, 0));
        return "stroke on " + name;
    }

    QString chooseAction() {
        static const QRegularExpression opensDialog(
            "^(quit|open|save|export|copy|paste|recent|new|about|shortcuts|manual|edit-lesson|handout)");
        QList<QAction*> actions = m_user.window().findChildren<QAction*>(QRegularExpression("."));
        actions.removeIf([](const QAction* action) {
            return !action->isEnabled() || action->text().endsWith(u'…') ||
                   action->objectName().contains(opensDialog) || action->objectName().startsWith("qt_");
        });
        QAction* action = anyOf(actions);
        const QString name = action->objectName();
        action->trigger();
        return "action " + name;
    }

    QString useControl() {
        QList<QWidget*> widgets = m_user.window().centralWidget()->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            return widget->visibleRegion() != widget->rect() || !widget->isEnabled() ||
                   widget->accessibleName().isEmpty() || widget->objectName() == "datasets" ||
                   (button != nullptr && button->text().endsWith(u'…'));
        });
        QWidget* widget = widgets.isEmpty() ? &m_user.plane() : anyOf(widgets);
        const QString name = widget->objectName();
        if (auto* field = qobject_cast<QLineEdit*>(widget)) {
            field->selectAll();
            QTest::keyClicks(
                field, anyOf<QString>({"0", "1", "3", "0.5", "-2", "40", "2,2", "1e9", "inf", "nan", "x"}));
            QTest::keyClick(field, Qt::Key_Return);
        } else if (qobject_cast<QComboBox*>(widget) != nullptr || qobject_cast<QSlider*>(widget) != nullptr) {
            QTest::keyClick(widget, anyOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down}));
        } else {
            stroke(*widget);
        }
        return "control " + name;
    }

    testing::WindowDriver& m_user;
    Random m_random;
    QTimer m_escape;
};

} // namespace

/// PLANELAB_MONKEY_ACTIONS and PLANELAB_MONKEY_SEED make a longer or a different run.
class MonkeyTest : public QObject {
    Q_OBJECT

    /// Empty if all that is shown belongs to the scene.
    static QString faultIn(testing::WindowDriver& user) {
        const Scene& scene = user.scene();
        for (const Side side : bothSides) {
            if (!scene.modelOn(side)) {
                continue;
            }
            if (!user.workspace().session().frame(side) ||
                user.frame(side).run().inputs != TrainingInputs::of(scene, side)) {
                return "the frame is of another scene";
            }
            if (user.frame(side).after && user.frame(side).request.playhead != scene.view.playhead) {
                return "the frame is of another step";
            }
            if (user.plane(side).picture().points.data != scene.data) {
                return "the plane shows other points";
            }
        }

        static const QRegularExpression notANumber(R"(\bnan\b)", QRegularExpression::CaseInsensitiveOption);
        return user.explanationText().contains(notANumber) ? "NaN is shown" : "";
    }

private slots:
    void randomUseKeepsTheWindowTrueToTheScene() {
        const int actions = std::max(qEnvironmentVariableIntValue("PLANELAB_MONKEY_ACTIONS"), 300);
        testing::WindowDriver user;
        Workspace& own = user.workspace();
        Scene start = own.scene();
        user.click({-2, 3});
        Monkey monkey(user, qEnvironmentVariableIntValue("PLANELAB_MONKEY_SEED"));
        for (int count = 1; count <= actions; ++count) {
            const QString action = monkey.act();
            QApplication::processEvents();
            QVERIFY2(
                !user.workspace().document().inGesture(),
                qPrintable(
                    QStringLiteral("After %1 (number %2), a drag is still open").arg(action).arg(count)));
            // Most actions follow each other at once, and so arrive in the middle of training.
            if (monkey.waits()) {
                user.workspace().player().pause();
                user.settle();
                const QString fault = faultIn(user);
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(QStringLiteral("After %1 (number %2), %3").arg(action).arg(count).arg(fault)));
            }
        }
        user.workspace().player().pause();
        user.settle();
        QVERIFY(own.document().history().count() > 0);
        while (own.document().history().canUndo()) {
            own.document().undo();
        }
        start.view = own.scene().view;
        QVERIFY(own.scene() == start);
    }
};

PLANELAB_SUITE(MonkeyTest)

} // namespace planelab

#include "monkey_test.moc"
