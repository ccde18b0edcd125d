#include "app/commands.h"
#include "app/report.h"

#include <QCoreApplication>

namespace planelab {

Command inspectCommand() {
    return {.name = "inspect",
            .synopsis = "FILE [OPTIONS]",
            .summary = translatable("CommandLine", "Say how a file is read."),
            .needs = Command::Needs::Console,
            .flags =
                [] {
                    return std::vector<FlagGroup>{
                        dataFlags(), {QCoreApplication::translate("CommandLine", "Output"), {jsonFlag()}}};
                },
            .run =
                [](const Call& call) {
                    const Source source = loadSource(call, Use::AllFeatures);
                    printNotes(source);
                    printReport(call, describeSource(source));
                }};
}

} // namespace planelab
