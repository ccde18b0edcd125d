#include "ui/export/animation_job.h"

#include "ui/export/frame_sink.h"
#include "ui/playback/glide.h"

#include <algorithm>

namespace planelab {

/// What the two threads share. They take turns, so it needs no lock.
struct AnimationJob::Film {
    FigureView view;
    AnimationOptions options;
    QString path;

    std::vector<RunPtr> runs;
    Step steps = 0;
    std::vector<Shot> shots;
    std::vector<std::vector<Moment>> samples; ///< What a GIF's colours are chosen from.
    std::vector<QImage> sampleImages;
    std::unique_ptr<FrameSink> sink;
    std::vector<Moment> earlier;
    std::vector<Moment> present;

    Result<void> plan(const std::stop_token& stop) {
        runs = view.train(true, stop);
        if (std::ranges::none_of(runs, [](const RunPtr& run) { return run->fit.has_value(); })) {
            return tl::unexpected(runs.front()->fit.error());
        }
        for (const RunPtr& run : runs) {
            steps = std::max(steps, run->trace ? run->trace->steps() : 0);
        }
        const std::vector<Step> shown = shownSteps(steps, options.mostSteps);
        const auto straight = [](const RunPtr& run) { return run->fit && !run->fit->classifier->curved(); };
        shots = storyboard(shown, !options.numberedFrames && std::ranges::any_of(runs, straight));
        if (!options.numberedFrames) {
            for (const Step step : shownSteps(steps, 5)) {
                samples.push_back(view.moments(runs, {step}, stop));
            }
        }
        return {};
    }

    /// Stores the picture of the shot before `shot`, and then prepares that one or finishes.
    Result<void> advance(std::size_t shot, const QImage& previous, const std::stop_token& stop) {
        if (shot == 0) {
            sink = options.numberedFrames ? folderSink(path, shots.size())
                                          : gifSink(path, std::exchange(sampleImages, {}));
        } else if (Result<void> added = sink->add(previous, shots[shot - 1].hundredthsOfASecond); !added) {
            return added;
        }
        if (shot == shots.size()) {
            return std::exchange(sink, nullptr)->finish(stop);
        }
        if (shot == 0 || shots[shot].step != shots[shot - 1].step) {
            earlier = std::exchange(present, view.moments(runs, {shots[shot].step}, stop));
        }
        for (std::size_t side = 0; side < earlier.size(); ++side) {
            if (const Frame& frame = *present[side].frame; frame.surfaces.empty()) {
                present[side].planes =
                    glidedPlanes(earlier[side].frame->planes, frame.planes, shots[shot].glide);
            }
        }
        return {};
    }
};

AnimationJob::AnimationJob(const Scene& scene, const FigureOptions& options,
                           const AnimationOptions& animation, const QString& path)
    : m_sheet(scene, options, true) {
    const auto film = std::make_shared<Film>(Film{m_sheet.view(), animation, path});
    worker().submit([film](const std::stop_token& stop) { return film->plan(stop); },
                    [this, film](const Result<void>& planned) { planned ? begin(film) : finish(planned); });
}

void AnimationJob::begin(const std::shared_ptr<Film>& film) {
    for (const std::vector<Moment>& moments : std::exchange(film->samples, {})) {
        film->sampleImages.push_back(m_sheet.image(moments, {film->steps / 2, film->steps}));
    }
    shoot(film, 0, {});
}

void AnimationJob::shoot(const std::shared_ptr<Film>& film, std::size_t shot, const QImage& previous) {
    worker().submit(
        [film, shot, previous](const std::stop_token& stop) { return film->advance(shot, previous, stop); },
        [this, film, shot](const Result<void>& outcome) {
            if (!outcome || shot == film->shots.size()) {
                finish(outcome);
                return;
            }
            shoot(film, shot + 1, m_sheet.image(film->present, {film->shots[shot].step, film->steps}));
            emit progressed(static_cast<double>(shot + 1) / static_cast<double>(film->shots.size() + 1));
        });
}

} // namespace planelab
