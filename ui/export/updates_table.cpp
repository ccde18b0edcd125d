#include "ui/export/updates_table.h"

#include "ui/models/presenter.h"
#include "ui/style/wording.h"

namespace planelab {
namespace {

using TableRow = std::vector<TableWriter::Cell>;

/// A kernel has one weight a point, which is no table.
std::vector<PlaneReport> tabulatedPlanes(const Classifier& state) {
    constexpr Index mostWeights = 8;
    std::vector<PlaneReport> planes = state.planes();
    std::erase_if(planes, [](const PlaneReport& report) { return report.plane.w.size() > mostWeights; });
    return planes;
}

QStringList numericHeadings(const Model& model, const Classifier& state) {
    QStringList headings{"step", "point"};
    const std::vector<PlaneReport> planes = tabulatedPlanes(state);
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        const QString prefix = planes.size() > 1 ? QStringLiteral("plane%1_").arg(plane + 1) : QString();
        for (Index weight = 0; weight < planes[plane].plane.w.size(); ++weight) {
            headings << prefix + 'w' + QString::number(weight + 1);
        }
        headings << prefix + 'b';
    }
    for (const Text measure : model.measures()) {
        headings << translated(measure);
    }
    return headings;
}

void addNumericCells(TableRow& row, const Moment& moment, const Classifier& state,
                     const StepSummary& summary) {
    row.push_back(summary.point < 0 ? TableWriter::Cell() : moment.numberOf(summary.point));
    for (const PlaneReport& report : tabulatedPlanes(state)) {
        row.insert(row.end(), report.plane.w.begin(), report.plane.w.end());
        row.emplace_back(report.plane.b);
    }
    for (const float measure : summary.measures) {
        // Only these digits were kept.
        row.emplace_back(QByteArray::number(measure, 'g', 7).toDouble());
    }
}

} // namespace

Result<QByteArray> updatesTable(const Moment& moment, TableFormat format, const std::stop_token& stop,
                                const Progress& progress) {
    const Model& model = *moment.run().inputs.model;
    const Presenter& presenter = presenterFor(model.id());
    const Trace& trace = *moment.run().trace;
    const bool numeric = format == TableFormat::Csv;
    TableWriter table(format, numeric ? numericHeadings(model, *trace.result().classifier)
                                      : QStringList{"#"} + presenter.stepColumns(moment));
    const std::unique_ptr<Trainer> trainer = trace.resume(0);
    for (Step step = 0; step <= trace.steps(); ++step) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        if (step > 0) {
            trainer->advance();
        }
        TableRow row{static_cast<Index>(step)};
        if (numeric) {
            addNumericCells(row, moment, *trainer->classifier(), trace.summaries()[step]);
        } else {
            const QStringList cells = presenter.stepCells(moment, *trainer->classifier());
            row.insert(row.end(), cells.begin(), cells.end());
        }
        table.addRow(row);
        if (progress && step % (trace.steps() / 100 + 1) == 0) {
            progress(static_cast<double>(step) / static_cast<double>(trace.steps() + 1));
        }
    }
    return table.finish();
}

} // namespace planelab
