#pragma once

#include "core/evaluation/tuning.h"
#include "ui/playback/latest_worker.h"
#include "ui/playback/run.h"

#include <QTimer>

namespace planelab {

/// Works out, off the GUI thread, how well a scene's model generalises: k-fold, then the map, and tuning on
/// request.
class Evaluator : public QObject {
    Q_OBJECT

public:
    struct Question {
        TrainingInputs inputs;
        int folds = 5;

        bool operator==(const Question&) const = default;
    };

    struct Findings {
        std::optional<CrossValidation> validation;
        /// These two are for all the classes together. For two classes, the frame has them step by step.
        std::optional<Confusion> training;
        std::optional<Confusion> heldOut;
        std::shared_ptr<const AccuracyMap>
            map; ///< It may be partly filled, or left from an earlier question.
        bool mapIsWhole = false;
        std::optional<Parameters> tuned; ///< The values that tuning chose, while they are in force.
        std::optional<double> nestedAccuracy;
        std::optional<Failure> failure;
    };

    explicit Evaluator(QObject* parent = nullptr);

    /// Starts after a short pause, so that a drag is not slowed. What still holds of the findings stays.
    void ask(const Question& question);
    void tune();
    void cancel();
    void resume();

    const Question& question() const { return m_question; }
    const Findings& findings() const { return m_findings; }
    bool busy() const { return m_pause.isActive() || m_worker.busy(); }
    bool interrupted() const { return m_interrupted; }

    /// The share that is done of the job in hand.
    double progress() const { return m_progress; }

signals:
    void changed();

    /// The receiver should put these values in force.
    void tuned(const planelab::Parameters& values);

private:
    void startNextJob();
    void validate();
    void map();
    void scoreTuning();

    /// Runs `work(question, stop, progress)`, hands a success to `keep`, and goes on to the next job.
    template <typename Work, typename Keep>
    void runJob(const Work& work, const Keep& keep);

    Question m_question;
    Findings m_findings;
    std::optional<Parameters> m_beforeTuning; ///< Set until the tuning has its nested score.
    bool m_interrupted = false;
    double m_progress = 0;
    QTimer m_pause;
    LatestWorker m_worker;
};

} // namespace planelab
