#include "ui/lessons/lesson_actions.h"

#include "ui/lessons/lesson_file.h"
#include "ui/presenting/lectern.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

struct LessonActions {
    Q_DECLARE_TR_FUNCTIONS(LessonActions)

public:
    Menus& menus;
    Lectern& lectern;
    LessonRun& run = lectern.lesson();
    LessonFiles& files = lectern.lessonFiles();

    /// An action that needs an open lesson, and `condition` too.
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& perform,
                 const std::function<bool()>& condition = {}) const {
        QAction* action = menus.add(menu, spec, perform);
        const auto enable = [action, &run = run, condition] {
            action->setEnabled(run.isOpen() && (!condition || condition()));
        };
        QObject::connect(&run, &LessonRun::changed, action, enable);
        menus.keepUpdated(action, enable);
        return action;
    }

    void addLibrary() const {
        int number = 0;
        for (const BuiltInLesson& lesson : builtInLessons()) {
            const QString text =
                QStringLiteral("%1. %2").arg(QString::number(++number), plainCaption(lesson.title));
            menus.add(menus.lessons, {"lesson-" + lesson.id, text},
                      [&files = files, path = lesson.path] { files.open(path); });
        }
        menus.lessons->addSeparator();
        menus.add(menus.lessons, {"open-lesson", tr("Open a lesson…")},
                  [&files = files] { files.chooseAndOpen(); });
    }

    void addNavigation() const {
        QMenu* menu = menus.present;
        add(
            menu, {"next-slide", tr("Next slide"), {{"Ctrl+PgDown"}}},
            [&run = run] { run.goTo(run.index() + 1); },
            [&run = run] { return run.index() + 1 < run.lesson().slides.size(); });
        add(
            menu, {"previous-slide", tr("Previous slide"), {{"Ctrl+PgUp"}}},
            [&run = run] { run.goTo(run.index() - 1); }, [&run = run] { return run.index() > 0; });
        add(
            menu, {"show-answer", tr("Show or hide the answer"), {{"Ctrl+Shift+A"}}},
            [&run = run] { run.showAnswer(!run.answerShown()); },
            [&run = run] { return !run.slide().answer.shown().isEmpty(); })
            ->setIconText(tr("Answer"));
        add(menu, {"restore-slide", tr("Restore this slide"), {{"Ctrl+R"}}, "restore"},
            [&run = run] { run.restore(); });
    }

    void addWriting() const {
        QMenu* menu = menus.lessons->addMenu(tr("Write a lesson"));
        const auto report = [&files = files](bool fitted) {
            if (!fitted) {
                files.warn(translated(lessonTooLarge()));
            }
        };
        const auto begin = [&lectern = lectern] {
            lectern.lessonFiles().create({.scene = lectern.workspace().scene(), .views = lectern.views()},
                                         [&lectern] { lectern.setEditing(true); });
        };
        menus.add(menu, {"new-lesson", tr("Start a new lesson with this scene")}, begin);
        menus
            .add(menu, {"add-slide", tr("Add this scene as a slide"), {{"Ctrl+M"}}},
                 [&lectern = lectern, &run = run, begin, report] {
                     run.isOpen() ? report(run.addSlide(lectern.views())) : begin();
                     lectern.setEditing(run.isOpen());
                 })
            ->setIconText(tr("Add as a new slide"));
        add(menu, {"keep-scene", tr("Put this scene on the slide"), {{"Ctrl+Shift+M"}}},
            [&lectern = lectern, report] { report(lectern.lesson().keepScene(lectern.views())); })
            ->setIconText(tr("Update this slide"));
        add(menu,
            {"edit-lesson",
             lectern.editing() ? tr("Close the editor") : tr("Edit the slides"),
             {Qt::Key_F2},
             "write"},
            [&lectern = lectern] { lectern.setEditing(!lectern.editing()); });
        menu->addSeparator();
        add(
            menu, {"slide-earlier", tr("Move the slide earlier"), {{"Alt+PgUp"}}, "up"},
            [&run = run] { run.moveSlide(run.index() - 1); }, [&run = run] { return run.index() > 0; });
        add(
            menu, {"slide-later", tr("Move the slide later"), {{"Alt+PgDown"}}, "down"},
            [&run = run] { run.moveSlide(run.index() + 1); },
            [&run = run] { return run.index() + 1 < run.lesson().slides.size(); });
        add(
            menu, {"remove-slide", tr("Remove the slide"), {}, "clear"}, [&run = run] { run.removeSlide(); },
            [&run = run] { return run.lesson().slides.size() > 1; });
        add(
            menu, {"bring-back-slide", tr("Bring back a removed or updated slide"), {}, "undo"},
            [&run = run, report] { report(run.bringBackSlide()); },
            [&run = run] { return run.canBringBackSlide(); });
    }

    void addFiles() const {
        QMenu* menu = menus.lessons;
        add(menu, {"save-lesson", tr("Save the lesson")}, [&files = files] { files.save(); });
        add(menu, {"save-lesson-as", tr("Save the lesson as…")}, [&files = files] { files.saveAs(); });
        add(menu, {"export-handout", tr("Export a PDF handout…")},
            [&files = files] { files.exportHandout(); });
        add(menu, {"close-lesson", tr("Close the lesson, and go back to my scene"), {{"Ctrl+W"}}, "close"},
            [&files = files] { files.close(); });
    }
};

} // namespace

void addLessonActions(Menus& menus, Lectern& lectern) {
    const LessonActions actions{menus, lectern};
    actions.addLibrary();
    actions.addWriting();
    actions.addFiles();
    menus.present->addSeparator();
    actions.addNavigation();
}

} // namespace planelab
