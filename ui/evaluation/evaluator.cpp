#include "ui/evaluation/evaluator.h"

#include "core/evaluation/one_against_rest.h"

#include <ranges>

namespace planelab {
namespace {

using Question = Evaluator::Question;

/// Lets through about one report a frame. Calls must not overlap.
class ReportThrottle {
public:
    bool due() {
        const auto now = std::chrono::steady_clock::now();
        if (now < m_next) {
            return false;
        }
        m_next = now + std::chrono::milliseconds(33);
        return true;
    }

private:
    std::chrono::steady_clock::time_point m_next;
};

FitRequest fitRequestOf(const Question& question, const std::stop_token& stop) {
    const TrainingInputs& inputs = question.inputs;
    return {.problem = std::make_shared<const Problem>(
                splitDataset(*inputs.data, inputs.task, inputs.seed).training),
            .parameters = inputs.parameters,
            .seed = inputs.seed,
            .stop = stop};
}

/// All that the map depends on: the question, less the parameters along the map's own axes.
Question mapQuestion(Question question) {
    TrainingInputs& inputs = question.inputs;
    if (inputs.model) {
        const auto specs = tunableParameters(*inputs.model, inputs.parameters);
        for (const ParameterSpec* spec : specs | std::views::take(2)) {
            inputs.parameters.set(spec->key, {});
        }
    }
    inputs.allClasses = false;
    return question;
}

Result<Evaluator::Findings> validateAllClasses(const Question& question, const std::stop_token& stop,
                                               const Progress& progress) {
    const TrainingInputs& inputs = question.inputs;
    const AllClassesRequest request{inputs.data, inputs.task, inputs.parameters, inputs.seed, nullptr, stop};
    return fitOneAgainstRest(*inputs.model, request).map([&](const OneAgainstRest& fitted) {
        const Split split = request.split();
        Evaluator::Findings found{.training = fitted.confusion(*inputs.data, split.training),
                                  .heldOut = fitted.confusion(*inputs.data, split.heldOut)};
        if (auto validation = crossValidate(*inputs.model, request, question.folds, progress)) {
            found.validation = std::move(*validation);
        } else {
            found.failure = validation.error();
        }
        return found;
    });
}

} // namespace

Evaluator::Evaluator(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &Evaluator::startNextJob);
}

void Evaluator::ask(const Question& question) {
    if (question == m_question) {
        return;
    }
    const bool sameModel = question.inputs.model == m_question.inputs.model;
    const auto keys = [](const TrainingInputs& inputs) {
        return tunableParameters(*inputs.model, inputs.parameters);
    };
    // The old map stays up while the new one is made, if it has the same axes.
    m_findings = {.map = sameModel && keys(question.inputs) == keys(m_question.inputs) ? m_findings.map
                                                                                       : nullptr,
                  .mapIsWhole = m_findings.mapIsWhole && mapQuestion(question) == mapQuestion(m_question)};
    m_question = question;
    m_beforeTuning.reset();
    resume();
}

void Evaluator::resume() {
    m_worker.cancel();
    m_interrupted = false;
    m_progress = 0;
    m_pause.start();
    emit changed();
}

void Evaluator::cancel() {
    m_interrupted = busy() || m_interrupted;
    m_pause.stop();
    m_worker.cancel();
    emit changed();
}

template <typename Work, typename Keep>
void Evaluator::runJob(const Work& work, const Keep& keep) {
    m_progress = 0;
    m_worker.submit(
        [this, work, question = m_question](const std::stop_token& stop) {
            ReportThrottle throttle;
            return work(question, stop, [&](double share) {
                if (throttle.due()) {
                    m_worker.post(stop, [this, share] {
                        m_progress = share;
                        emit changed();
                    });
                }
            });
        },
        [this, keep](auto result) {
            if (result) {
                keep(std::move(*result));
            } else {
                m_findings.failure = result.error();
            }
            startNextJob();
        });
}

void Evaluator::startNextJob() {
    m_pause.stop();
    const TrainingInputs& inputs = m_question.inputs;
    if (!m_findings.failure) {
        if (!m_findings.validation) {
            validate();
        } else if (!m_findings.mapIsWhole && !tunableParameters(*inputs.model, inputs.parameters).empty()) {
            map();
        } else if (m_beforeTuning) {
            scoreTuning();
        }
    } else if (!m_findings.mapIsWhole) {
        m_findings.map = nullptr;
    }
    emit changed();
}

void Evaluator::validate() {
    runJob(
        [](const Question& question, const std::stop_token& stop, const Progress& progress) {
            if (question.inputs.allClasses) {
                return validateAllClasses(question, stop, progress);
            }
            return crossValidate(*question.inputs.model, fitRequestOf(question, stop), question.folds,
                                 progress)
                .map([](const CrossValidation& validation) { return Findings{.validation = validation}; });
        },
        [this](const Findings& found) {
            m_findings.validation = found.validation;
            m_findings.training = found.training;
            m_findings.heldOut = found.heldOut;
            m_findings.failure = found.failure;
        });
}

void Evaluator::map() {
    runJob(
        [this](const Question& question, const std::stop_token& stop, const Progress& progress) {
            const Model& model = *question.inputs.model;
            const FitRequest request = fitRequestOf(question, stop);
            ReportThrottle throttle;
            throttle.due(); // A map that is done in a moment should not flicker on its way.
            const auto showPart = [&](double share, const AccuracyMap& part) {
                if (throttle.due()) {
                    m_worker.post(stop, [this, copy = std::make_shared<const AccuracyMap>(part)] {
                        m_findings.map = copy;
                    });
                    progress(share);
                }
            };
            return mapAccuracy(model, request, sweepOf(tunableAxes(model, request)), question.folds,
                               showPart);
        },
        [this](AccuracyMap whole) {
            m_findings.map = std::make_shared<const AccuracyMap>(std::move(whole));
            m_findings.mapIsWhole = true;
        });
}

void Evaluator::tune() {
    m_pause.stop();
    m_interrupted = false;
    m_findings.failure.reset();
    runJob(
        [](const Question& question, const std::stop_token& stop, const Progress& progress) {
            return planelab::tune(*question.inputs.model, fitRequestOf(question, stop),
                                  {.folds = question.folds, .progress = progress});
        },
        [this](const Tuning& tuning) {
            Parameters values;
            for (const std::string& key : tuning.keys) {
                values.set(key, tuning.parameters.at(key));
            }
            Question next = m_question;
            const Parameters before = std::exchange(next.inputs.parameters, tuning.parameters);
            ask(next);
            m_findings.tuned = values;
            m_beforeTuning = before;
            emit tuned(values);
        });
    emit changed();
}

void Evaluator::scoreTuning() {
    runJob(
        [before = *m_beforeTuning](Question question, const std::stop_token& stop, const Progress& progress) {
            question.inputs.parameters = before;
            return tuneNested(*question.inputs.model, fitRequestOf(question, stop),
                              {.folds = question.folds, .progress = progress});
        },
        [this](const NestedTuning& result) {
            m_findings.nestedAccuracy = result.nested.accuracy();
            m_beforeTuning.reset();
        });
}

} // namespace planelab
