#pragma once

#include "ui/export/export_job.h"
#include "ui/export/storyboard.h"

namespace planelab {

inline constexpr int mostAnimatedSteps = 2000;

struct AnimationOptions {
    bool numberedFrames = false; ///< A new folder with one PNG a step, in place of a GIF.
    Step mostSteps = 100;        ///< Of a longer run, only so many are shown.
};

/// Exports a whole training run.
class AnimationJob : public ExportJob {
public:
    AnimationJob(const Scene& scene, const FigureOptions& options, const AnimationOptions& animation,
                 const QString& path);

private:
    struct Film;

    void begin(const std::shared_ptr<Film>& film);
    void shoot(const std::shared_ptr<Film>& film, std::size_t shot, const QImage& previous);

    Sheet m_sheet;
};

} // namespace planelab
