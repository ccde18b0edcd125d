#pragma once

#include "core/result.h"

#include <QImage>

#include <memory>
#include <span>
#include <stop_token>

namespace planelab {

/// Where an animation's frames go. Nothing appears at its path until it has finished.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    virtual Result<void> add(const QImage& frame, int hundredthsOfASecond) = 0;
    virtual Result<void> finish(const std::stop_token& stop) = 0;
};

/// The colours are chosen from `samples`.
std::unique_ptr<FrameSink> gifSink(const QString& path, std::span<const QImage> samples);

/// Makes a folder of frame-0.png, frame-1.png, …, padded to the digits of the last. It never replaces a file.
std::unique_ptr<FrameSink> folderSink(const QString& path, std::size_t frameCount);

} // namespace planelab
