#include "app/commands.h"
#include "app/console.h"
#include "core/allocator.h"
#include "ui/settings/language.h"
#include "ui/settings/preferences.h"
#include "ui/style/wording.h"

#include <QApplication>
#include <QLoggingCategory>

namespace planelab {
namespace {

std::vector<Command> commands() {
    return {windowCommand(), trainCommand(), inspectCommand(), renderCommand(), lessonsCommand()};
}

std::vector<FlagGroup> flagsOf(const Command& command) {
    std::vector<FlagGroup> groups = command.flags();
    groups.push_back(
        {QCoreApplication::translate("CommandLine", "General"),
         {{"language", QCoreApplication::translate("CommandLine", "The language of the text."), "en|zh"},
          {{"h", "help"}, QCoreApplication::translate("CommandLine", "Show this help.")},
          {"version", QCoreApplication::translate("CommandLine", "Show the version.")}}});
    return groups;
}

QString helpFor(const Command& command) {
    QList<QStringList> usage;
    for (const Command& other : commands()) {
        if (*command.name == 0 || std::string_view(other.name) == command.name) {
            usage << QStringList{QString("planelab %1 %2").arg(other.name, other.synopsis).simplified(),
                                 translated(other.summary)};
        }
    }
    QString help = alignedRows(usage);
    for (const FlagGroup& group : flagsOf(command)) {
        QList<QStringList> rows;
        for (const QCommandLineOption& flag : group.flags) {
            const QString names = (flag.names().size() > 1 ? "-" : "--") + flag.names().join(", --");
            rows << QStringList{(names + ' ' + flag.valueName()).trimmed(), flag.description()};
        }
        help += "\n\n" + group.title + '\n' + alignedRows(rows, "  ");
    }
    return help;
}

/// Without a display Qt aborts, which would hide every other message.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

std::unique_ptr<QCoreApplication> applicationFor(Command::Needs needs, int& argc, char** argv) {
    const bool asksOnly = std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "--help" || argument == "-h" || argument == "--version";
    });
    if (asksOnly || needs == Command::Needs::Console || (needs == Command::Needs::Display && !hasDisplay())) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (needs == Command::Needs::Painting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would warn about the desktop that it lacks, amid the messages that scripts read.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    return std::make_unique<QApplication>(argc, argv);
}

void run(const Command& command) {
    // The window remembers its language, but a script must not depend on what was last chosen there.
    useLanguage(command.needs == Command::Needs::Display ? savedLanguage() : QString());
    const Call call(QCoreApplication::arguments().mid(*command.name == 0 ? 1 : 2), flagsOf(command));
    if (call.has("language")) {
        useLanguage(call.choice("language", {"en", "zh"}));
    }
    if (call.has("help")) {
        printResult(helpFor(command));
    } else if (call.has("version")) {
        printResult(QStringLiteral("planelab " PLANELAB_VERSION));
    } else {
        command.run(call);
    }
}

} // namespace
} // namespace planelab

int main(int argc, char** argv) {
    using namespace planelab;
    keepFreedMemory();
    const std::vector<Command> all = commands();
    const auto named = std::ranges::find(all, std::string_view(argc > 1 ? argv[1] : ""), &Command::name);
    const Command& command = named == all.end() ? all.front() : *named;

    QCoreApplication::setOrganizationName("Planelab");
    QCoreApplication::setApplicationName("Planelab");
    QCoreApplication::setApplicationVersion(PLANELAB_VERSION);
    QGuiApplication::setDesktopFileName("planelab");
    const auto application = applicationFor(command.needs, argc, argv);
    try {
        run(command);
    } catch (const CommandFailure& failure) {
        printRemark(failure.message);
        return static_cast<int>(failure.status);
    } catch (const std::bad_alloc&) {
        printRemark(QCoreApplication::translate("CommandLine", "There is not enough memory."));
        return static_cast<int>(ExitStatus::Unusable);
    }
    return static_cast<int>(ExitStatus::Result);
}
