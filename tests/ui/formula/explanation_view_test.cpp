#include "tests/support/suite.h"
#include "ui/formula/explanation_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSignalSpy>

namespace planelab {

class ExplanationViewTest : public QObject {
    Q_OBJECT

private slots:
    void hoveringReportsTheInnermostTermAndLightsIt() {
        ExplanationView view;
        view.setExplanation({Passage::formula("\\term{outer}{\\term{inner}{000} + 000}")});
        view.resize(330, 100);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QTest::mouseMove(view.windowHandle(), {300, 90});
        const QImage plain = view.grab().toImage();
        const QSignalSpy hovered(&view, &ExplanationView::termHovered);
        QTest::mouseMove(view.windowHandle(), {20, 22});
        QTest::mouseMove(view.windowHandle(), {75, 22});
        const QImage lit = view.grab().toImage();
        QTest::mouseMove(view.windowHandle(), {300, 90});
        QCOMPARE(hovered, (QList<QVariantList>{{"inner"}, {"outer"}, {QString()}}));
        QVERIFY(lit != plain);
        view.setHighlightedTerm("outer");
        QCOMPARE(view.grab().toImage(), lit);
    }

    void growsWhenNarrowedOrScaled() {
        ExplanationView view;
        view.setExplanation({Passage::sentence(QString("误分类点").repeated(10))});
        const int height = view.heightForWidth(330);
        QVERIFY(view.heightForWidth(150) > height);
        view.setColours({.scale = 2});
        QCOMPARE(view.heightForWidth(660), 2 * height);
        QVERIFY(view.accessibleDescription().startsWith("误分类点"));
    }

    void theMenuCopiesLatex() {
        ExplanationView view;
        view.setExplanation({Passage::formula("θ = −1")});
        QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
        QApplication::sendEvent(&view, &event);
        auto* menu = view.findChild<QMenu*>();
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(QApplication::clipboard()->text(), "\\[ \\theta = -1 \\]\n");
    }
};

PLANELAB_SUITE(ExplanationViewTest)

} // namespace planelab

#include "explanation_view_test.moc"
