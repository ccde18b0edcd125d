#include "app/report.h"

#include "app/console.h"
#include "ui/files/model_json.h"
#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

/// Numbers keep a plain minus sign, so that they can be pasted into a program.
QString plainText(const QJsonValue& value) {
    QStringList parts;
    if (value.isArray()) {
        for (const QJsonValue item : value.toArray()) {
            parts << plainText(item);
        }
    } else if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys()) {
            if (const QString text = plainText(object[key]); !text.isEmpty()) {
                parts << key + ": " + text;
            }
        }
    } else if (value.isDouble()) {
        return QString::number(value.toDouble(), 'g', 8);
    } else {
        return value.isBool() ? (value.toBool() ? "on" : "off") : value.toString("–");
    }
    return parts.join(", ");
}

QString planeText(const QJsonObject& plane) {
    return QString("w = (%1)  b = %2").arg(plainText(plane["w"]), plainText(plane["b"]));
}

/// Turns a report into tables. The JSON is the one source, so the two forms cannot disagree.
class ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)

public:
    explicit ReportText(QJsonObject report) : m_report(std::move(report)) {}

    QString text() const {
        QStringList sections{alignedRows(facts())};
        for (const auto& [key, title] : {std::pair{"confusion", tr("Training points")},
                                         {"held_out_confusion", tr("Held-out points")},
                                         {"cv_confusion", tr("Cross-validation")}}) {
            if (m_report.contains(key)) {
                sections << confusion(m_report[key].toObject(), title);
            }
        }
        sections << trace() << perPoint() << predictions();
        for (const QJsonValue member : m_report["members"].toArray()) {
            sections << ReportText(member.toObject()).text();
        }
        if (m_report.contains("compared")) {
            sections << ReportText(m_report["compared"].toObject()).text();
        }
        sections.removeAll(QString());
        return sections.join("\n\n");
    }

private:
    QList<QStringList> facts() const {
        QList<QStringList> rows;
        const auto add = [&](const char* key, const QString& title, bool isShare = false) {
            if (const QJsonValue value = m_report[key]; !value.isUndefined()) {
                rows << QStringList{title, isShare ? percentText(value.toDouble()) : plainText(value)};
            }
        };
        add("points", tr("Points"));
        add("skipped", tr("Skipped"));
        add("features", tr("Features"));
        add("label", tr("Label"));
        add("classes", tr("Classes"));
        add("model", tr("Model"));
        add("parameters", tr("Settings"));
        add("tuned", tr("Tuned"));
        add("positive", tr("Positive"));
        add("negative", tr("Negative"));
        add("stop", tr("Stop"));
        add("steps", tr("Steps"));
        add("step", tr("Shown at step"));
        const QJsonArray planes = m_report["planes"].toArray();
        for (qsizetype i = 0; i < planes.size(); ++i) {
            const QJsonObject plane = planes[i].toObject();
            rows << QStringList{
                planes.size() == 1 ? tr("Plane") : tr("Plane %1").arg(i + 1),
                tr("%1  objective = %2").arg(planeText(plane), plainText(plane["objective"]))};
        }
        add("accuracy", tr("Accuracy"), true);
        add("held_out_accuracy", tr("Held-out accuracy"), true);
        add("cv_accuracy", tr("Cross-validated"), true);
        add("grid_best_accuracy", tr("Best of the grid"), true);
        add("seconds", tr("Seconds"));
        return rows;
    }

    static QString confusion(const QJsonObject& matrix, const QString& title) {
        const QJsonArray classes = matrix["classes"].toArray();
        QList<QStringList> rows{{title}};
        for (qsizetype actual = 0; actual < classes.size(); ++actual) {
            rows.front() << tr("as %1").arg(classes[actual].toString());
            rows << QStringList{classes[actual].toString()};
            for (const QJsonValue count : matrix["counts"][actual].toArray()) {
                rows.back() << plainText(count);
            }
        }
        return alignedRows(rows);
    }

    QString trace() const {
        QList<QStringList> rows{{tr("Step"), tr("Point"), tr("After the update")}};
        for (const QJsonValue step : m_report["trace"].toArray()) {
            QStringList planes;
            for (const QJsonValue plane : step["planes"].toArray(QJsonArray{step})) {
                planes << planeText(plane.toObject());
            }
            rows << QStringList{QString::number(rows.size()), plainText(step["point"])} + planes;
        }
        return rows.size() > 1 ? alignedRows(rows) : QString();
    }

    QString perPoint() const {
        const QJsonArray numbers = m_report["rows"].toArray();
        const QJsonArray predicted = m_report["predicted"].toArray();
        QList<QStringList> rows{{tr("Point"), tr("Predicted")}};
        for (qsizetype i = 0; i < predicted.size(); ++i) {
            rows << QStringList{plainText(numbers[i]), plainText(predicted[i])};
        }
        QStringList sections{predicted.isEmpty() ? QString() : alignedRows(rows)};
        const QJsonArray planes = m_report["planes"].toArray();
        for (qsizetype i = 0; i < planes.size(); ++i) {
            if (const QString alpha = plainText(planes[i].toObject()["alpha"].toArray()); !alpha.isEmpty()) {
                sections << tr("Multipliers of plane %1: %2").arg(i + 1).arg(alpha);
            }
        }
        return sections.join('\n').trimmed();
    }

    QString predictions() const {
        QList<QStringList> rows{{tr("New point"), tr("Class")}};
        for (const QJsonValue name : m_report["predictions"].toArray()) {
            rows << QStringList{QString::number(rows.size()), plainText(name)};
        }
        return rows.size() > 1 ? alignedRows(rows) : QString();
    }

    QJsonObject m_report;
};

} // namespace

QJsonObject describeSource(const Source& source) {
    const Dataset& data = *source.scene.data;
    Task task = source.scene.task;
    task.negative = source.scene.allClasses ? std::nullopt : task.negative;
    const Usage usage = usageOf(data, task);
    QJsonObject classes;
    for (std::size_t index = 0; index < data.classNames.size(); ++index) {
        if (usage.classSizes[index] > 0) {
            classes[QString::fromStdString(data.classNames[index])] = qint64{usage.classSizes[index]};
        }
    }
    return {{"points", qint64{usage.points}},
            {"skipped", qint64{usage.incomplete + source.unlabelled}},
            {"features", toJson(featuresInUse(source.scene))},
            {"label", QString::fromStdString(data.labelName)},
            {"classes", classes}};
}

void printReport(const Call& call, const QJsonObject& report) {
    if (call.has("json")) {
        printResult(report);
    } else {
        printResult(ReportText(report).text());
    }
}

QCommandLineOption jsonFlag() {
    return {"json", QCoreApplication::translate("CommandLine", "Print JSON, at full precision.")};
}

} // namespace planelab
