#include "app/training.h"

#include "app/console.h"
#include "app/model_flags.h"
#include "core/evaluation/one_against_rest.h"
#include "core/evaluation/tuning.h"
#include "core/models/registry.h"
#include "core/training/trace.h"
#include "ui/document/edits.h"
#include "ui/files/file_limits.h"
#include "ui/files/model_json.h"
#include "ui/files/scene/json_fields.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace planelab {
namespace {

/// The state after each update. A second plane makes each entry list them all.
QJsonArray traceToJson(const Trace& trace, const Problem& problem) {
    QJsonArray steps;
    Index numbers = 0;
    const std::unique_ptr<Trainer> trainer = trace.resume(0);
    for (Step step = 1; step <= trace.steps(); ++step) {
        trainer->advance();
        QJsonArray planes;
        for (const PlaneReport& report : trainer->classifier()->planes()) {
            planes << toJson(report.plane);
            numbers += report.plane.w.size() + 1;
        }
        if (numbers > limits::cells) {
            wrongCall(
                QCoreApplication::translate(
                    "CommandLine", "The trace would hold more than %1 numbers. Shorten it with --max-steps.")
                    .arg(limits::cells));
        }
        QJsonObject entry = planes.isEmpty() ? QJsonObject() : planes.first().toObject();
        if (planes.size() > 1) {
            entry["planes"] = planes;
        }
        const Index point = trace.summaries()[step].point;
        entry["point"] = point < 0 ? QJsonValue() : qint64{problem.rows[point] + 1};
        steps << entry;
    }
    return steps;
}

class TrainingRun {
    Q_DECLARE_TR_FUNCTIONS(TrainingRun)

public:
    TrainingRun(const Call& call, Source& source, const Model& model)
        : m_call(call), m_scene(source.scene), m_name(source.name), m_model(model),
          m_folds(call.integer("folds", 2, limits::points)) {
        Split split = m_scene.allClasses ? allClassesRequest().split()
                                         : splitDataset(*m_scene.data, m_scene.task, m_scene.seed);
        m_training = std::make_shared<const Problem>(std::move(split.training));
        m_heldOut = std::move(split.heldOut);
    }

    void tuneIfAsked() {
        if (!m_call.has("tune")) {
            return;
        }
        if (m_scene.allClasses) {
            wrongCall(
                tr("--tune works on two classes. Choose them with --positive, and leave out --all-classes."));
        }
        const TuningOptions options{.folds = static_cast<int>(m_folds.value_or(5)),
                                    .fixed = keysSetByFlags(m_call, m_model)};
        Tuning tuning;
        if (m_folds) {
            const NestedTuning nested = valueOrFail(tuneNested(m_model, request(), options), m_name);
            tuning = nested.tuning;
            addScore("cv_", nested.nested.pooled());
        } else {
            tuning = valueOrFail(tune(m_model, request(), options), m_name);
        }
        if (tuning.keys.empty()) {
            printRemark(tr("The model %1 has no setting left for --tune to vary.")
                            .arg(QString::fromUtf8(m_model.id())));
        }
        Parameters tuned;
        for (const std::string& key : tuning.keys) {
            tuned.set(key, tuning.parameters.at(key));
            setParameter(m_scene, m_model.id(), key, tuning.parameters.at(key));
        }
        m_report["tuned"] = parametersToJson(tuned);
        m_report["grid_best_accuracy"] = tuning.accuracy;
    }

    QJsonObject report(const std::optional<Matrix>& newPoints) {
        tuneIfAsked();
        if (m_scene.allClasses) {
            fitAllClasses();
        } else {
            fitTwoClasses();
        }
        addScore("", confusionOn(*m_training));
        if (m_heldOut.size() > 0) {
            addScore("held_out_", confusionOn(m_heldOut));
        }
        if (m_folds && !m_call.has("tune")) {
            const int folds = static_cast<int>(*m_folds);
            addScore("cv_",
                     valueOrFail(m_scene.allClasses ? crossValidate(m_model, allClassesRequest(), folds)
                                                    : crossValidate(m_model, request(), folds),
                                 m_name)
                         .pooled());
        }
        if (m_call.has("per-point")) {
            addPerPoint();
        }
        if (newPoints) {
            addPredictions(*newPoints);
        }
        return m_report;
    }

private:
    FitRequest request() const { return {m_training, m_scene.parametersOf(m_model), m_scene.seed}; }

    AllClassesRequest allClassesRequest() const {
        return {m_scene.data, m_scene.task, m_scene.parametersOf(m_model), m_scene.seed};
    }

    /// What m_predict's results stand for.
    std::vector<std::string> outcomeNames() const {
        const std::vector<std::string>& names = m_scene.data->classNames;
        if (m_scene.allClasses) {
            return names;
        }
        const std::string& positive = names[m_scene.task.positive];
        if (m_scene.task.negative || names.size() == 2) {
            return {positive, names[otherClass(m_scene, m_scene.task.positive)]};
        }
        return {positive, tr("not %1").arg(QString::fromStdString(positive)).toStdString()};
    }

    template <typename Work>
    auto timed(Work work) {
        QElapsedTimer timer;
        timer.start();
        auto result = valueOrFail(work(), m_name);
        m_report["seconds"] = static_cast<double>(timer.nsecsElapsed()) * 1e-9;
        return result;
    }

    Fit fitStepByStep() {
        const Trace trace = timed([&] { return Trace::record(m_model, request()); });
        Fit fit = trace.result();
        if (m_call.has("step")) {
            const Step step = std::min(*m_scene.view.playhead.step, trace.steps());
            fit.classifier = trace.at(step);
            m_report["step"] = qint64{step};
        }
        if (m_call.has("trace")) {
            m_report["trace"] = traceToJson(trace, *m_training);
        }
        return fit;
    }

    void fitTwoClasses() {
        const Fit fit = m_call.has("trace") || m_call.has("step")
                            ? fitStepByStep()
                            : timed([&] { return m_model.fit(request()); });
        const QJsonObject model = modelToJson(m_scene, m_model, fit, m_call.has("per-point"));
        for (const QString& key : model.keys()) {
            m_report[key] = model[key];
        }
        m_predict = [classifier = fit.classifier](const Matrix& x) {
            return classesOf(classifier->predict(x));
        };
    }

    void fitAllClasses() {
        if (m_call.has("trace") || m_call.has("step")) {
            wrongCall(tr("Steps belong to one two-class problem. Choose it with --positive, and leave out "
                         "--all-classes."));
        }
        const OneAgainstRest all = timed([&] { return fitOneAgainstRest(m_model, allClassesRequest()); });
        const QJsonObject described = modelToJson(m_scene, m_model, all, m_call.has("per-point"));
        for (const QString& key : described.keys()) {
            m_report[key] = described[key];
        }
        m_predict = [all](const Matrix& x) { return all.predict(x); };
    }

    Confusion confusionOn(const Problem& points) const {
        std::vector<ClassIndex> actual = classesOf(points.positive);
        if (m_scene.allClasses) {
            std::ranges::transform(points.rows, actual.begin(),
                                   [&](Index row) { return m_scene.data->classes[row]; });
        }
        return confusionOf(actual, m_predict(points.x), std::ssize(outcomeNames()));
    }

    void addScore(const QString& prefix, const Confusion& confusion) {
        QJsonArray counts;
        for (const auto& row : confusion.counts.rowwise()) {
            counts.append(toJson(Vector(row.cast<double>())));
        }
        m_report[prefix + "accuracy"] = confusion.accuracy();
        m_report[prefix + "confusion"] = QJsonObject{{"classes", toJson(outcomeNames())}, {"counts", counts}};
    }

    void addPerPoint() {
        const QJsonArray names = m_scene.allClasses ? toJson(outcomeNames()) : QJsonArray{1, 0};
        QJsonArray predicted;
        QJsonArray rows;
        for (const ClassIndex outcome : m_predict(m_training->x)) {
            predicted << names[outcome];
            rows << qint64{m_training->rows[rows.size()] + 1};
        }
        m_report["predicted"] = predicted;
        m_report["rows"] = rows;
    }

    void addPredictions(const Matrix& points) {
        const QJsonArray names = toJson(outcomeNames());
        const Mask incomplete = points.array().isNaN().rowwise().any();
        QJsonArray predictions;
        for (const ClassIndex outcome : m_predict(points.array().isNaN().select(0, points))) {
            predictions << (incomplete[predictions.size()] ? QJsonValue() : names[outcome]);
        }
        m_report["predictions"] = predictions;
    }

    const Call& m_call;
    Scene& m_scene;
    QString m_name;
    const Model& m_model;
    std::optional<std::int64_t> m_folds;
    std::shared_ptr<const Problem> m_training;
    Problem m_heldOut;
    std::function<std::vector<ClassIndex>(const Matrix&)> m_predict;
    QJsonObject m_report;
};

} // namespace

QJsonObject trainAndReport(const Call& call, Source& source, const Model& model,
                           const std::optional<Matrix>& newPoints) {
    return TrainingRun(call, source, model).report(newPoints);
}

void tuneScene(const Call& call, Source& source) {
    for (const Side side : bothSides) {
        if (const auto id = source.scene.modelOn(side); id && call.has("tune")) {
            TrainingRun(call, source, *findModel(*id)).tuneIfAsked();
        }
    }
}

FlagGroup evaluationFlags() {
    return {
        QCoreApplication::translate("CommandLine", "Evaluation"),
        {{"folds",
          QCoreApplication::translate("CommandLine", "Cross-validate on this many stratified folds."), "K"},
         {"tune", QCoreApplication::translate(
                      "CommandLine", "Choose the settings that no flag fixes by cross-validation.")}}};
}

} // namespace planelab
