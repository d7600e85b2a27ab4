// A GIF or MP4, made by ffmpeg.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "autograder/platform/files.hpp"
#include "framework/colour.hpp"

namespace motes {

/// Frames go into a lossless draft as they come, because a GIF's palette depends on all of them.
/// `file` is not touched until finish(). Every call may throw SetupError.
class Video {
public:
    static constexpr int frames_per_second = 25;  // A GIF counts in hundredths of a second.

    Video(std::filesystem::path file, int width, int height);

    /// `frame` must have the size that was given.
    void add(const Image& frame);
    int frames() const { return frames_; }
    void finish();

private:
    std::filesystem::path file_;
    ScratchFolder scratch_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe_;
    int frames_ = 0;
};

}  // namespace motes
