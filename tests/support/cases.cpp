#include "tests/support/cases.h"

#include "core/data/presets.h"

#include <QFile>
#include <QJsonDocument>

namespace planelab::testing {
namespace {

QByteArray caseFile(const QString& name) {
    QFile file(dataPath("cases/" + name));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot open %s", qPrintable(file.fileName()));
    }
    return file.readAll();
}

} // namespace

QString dataPath(const QString& name) {
    return QStringLiteral(PLANELAB_TEST_DATA "/") + name;
}

std::shared_ptr<const Problem> loadCase(const QString& name) {
    const QList<QByteArray> lines = caseFile(name + ".csv").trimmed().split('\n').mid(1);
    Matrix x(lines.size(), 2);
    Mask positive(lines.size());
    for (Index i = 0; i < x.rows(); ++i) {
        const QList<QByteArray> cells = lines[i].split(',');
        x.row(i) << cells[0].toDouble(), cells[1].toDouble();
        positive[i] = cells[2].toInt() == 1;
    }
    return std::make_shared<const Problem>(makeProblem(std::move(x), std::move(positive)));
}

std::shared_ptr<const Problem> presetProblem(std::string_view id, Index size, Seed seed, double noise) {
    const Preset& preset = *findPreset(id);
    const Dataset data = preset.make({size > 0 ? size : preset.defaultSize, noise, seed});
    return std::make_shared<const Problem>(splitDataset(data, {}, seed).training);
}

QJsonValue expectedValue(const QString& caseName, const QString& key) {
    static const QJsonDocument expected = QJsonDocument::fromJson(caseFile("expected.json"));
    return expected[caseName][key];
}

FitRequest requestFor(const Model& model, std::shared_ptr<const Problem> problem, const Parameters& overrides,
                      Seed seed) {
    return {.problem = std::move(problem),
            .parameters = withDefaults(model.parameters(), overrides),
            .seed = seed};
}

} // namespace planelab::testing
