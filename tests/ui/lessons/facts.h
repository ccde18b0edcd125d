#pragma once

#include "ui/document/edits.h"
#include "ui/playback/run.h"

#include <QString>

#include <map>

namespace planelab::testing {

/// What the core says of a slide's scene.
class Facts {
public:
    explicit Facts(Scene scene, Side side = Side::Main)
        : m_scene(std::move(scene)), m_run(withTrace(train(TrainingInputs::of(m_scene, side)))) {}

    Facts with(std::string_view key, const ParameterValue& value) const {
        Scene scene = m_scene;
        setParameter(scene, scene.model, key, value);
        return Facts(scene);
    }
    Facts withoutPoints(const std::vector<Index>& rows) const {
        std::vector<PointId> ids;
        ids.reserve(rows.size());
        for (const Index row : rows) {
            ids.push_back(m_scene.data->ids[row]);
        }
        Scene scene = m_scene;
        removePoints(scene, ids);
        return Facts(scene);
    }
    Facts compared() const { return Facts(m_scene, Side::Compared); }

    const Scene& scene() const { return m_scene; }
    const Problem& problem() const { return *m_run->training; }
    double parameter(std::string_view key) const { return m_run->inputs.parameters.real(key); }
    double size() const { return static_cast<double>(problem().size()); }
    double positives() const { return static_cast<double>(problem().positive.count()); }
    Point2 point(Index number) const { return problem().x.row(number - 1); }
    double steps() const { return static_cast<double>(m_run->trace->steps()); }
    StopReason stop() const { return m_run->fit->stop; }

    /// At the slide's own playhead, unless a step is given.
    ClassifierPtr state(std::optional<Step> step = {}) const {
        const Step last = m_run->trace->steps();
        return m_run->trace->at(std::min(step.value_or(m_scene.view.playhead.step.value_or(last)), last));
    }
    ClassifierPtr result() const { return m_run->fit->classifier; }
    PlaneReport report(std::size_t plane = 0) const { return state()->planes()[plane]; }
    Hyperplane line(std::size_t plane = 0) const { return report(plane).plane; }
    Hyperplane lineAt(Step step) const { return state(step)->planes().front().plane; }
    double mistakes() const { return static_cast<double>(state()->mistakes(problem()).count()); }
    double right() const { return size() - mistakes(); }
    double percent() const { return 100 * right() / size(); }
    double heldOutPercent() const {
        const Problem& unseen = *m_run->heldOut;
        return 100 * (state()->predict(unseen.x) == unseen.positive).cast<double>().mean();
    }
    double supportVectors() const {
        return static_cast<double>((result()->planes().front().alpha.array() > 0).count());
    }

private:
    Scene m_scene;
    RunPtr m_run;
};

/// Every number in a slide's caption, question and answer, in the order of the English text.
/// A literal stands for notation, such as the 0 of an equation, or for a premise.
using Numbers = std::vector<double>;

/// By "lesson/slide".
using Claims = std::map<QString, Numbers (*)(const Facts&)>;

Claims neuronClaims();
Claims marginClaims();

/// For a number whose sentence says more than the number does.
inline double onlyIf(bool holds, double value) {
    return holds ? value : std::numeric_limits<double>::quiet_NaN();
}

} // namespace planelab::testing
