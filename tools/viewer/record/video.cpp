#include "tools/viewer/record/video.hpp"

#include <fmt/format.h>

#include "autograder/platform/process.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

[[noreturn]] void ffmpeg_failed(const std::string& log) {
    throw SetupError("ffmpeg could not make the recording: " + printable(trim(log), 400));
}

void run_ffmpeg(const ScratchFolder& folder, const std::vector<std::string>& arguments) {
    Launch launch{{"ffmpeg", "-nostdin", "-loglevel", "error", "-i", "draft.mov"}, folder.path()};
    launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
    launch.wall_seconds = 0;
    if (const Finished ffmpeg = run(launch); !ffmpeg.succeeded()) ffmpeg_failed(ffmpeg.errors);
}

}  // namespace

Video::Video(std::filesystem::path file, int width, int height)
    : file_(std::move(file)), pipe_(nullptr, pclose) {
    const std::string command = fmt::format(
        "cd {} && exec ffmpeg -loglevel error -f rawvideo -pixel_format rgba -video_size {}x{} "
        "-framerate {} -i - -c:v qtrle -pix_fmt rgb24 draft.mov 2>log",
        shell_word(scratch_.path()), width, height, frames_per_second);
    // NOLINTNEXTLINE(bugprone-command-processor): it holds only numbers and our own quoted folder
    pipe_.reset(popen(command.c_str(), "w"));
    if (!pipe_) ffmpeg_failed("it did not start");
}

void Video::add(const Image& frame) {
    ++frames_;
    if (std::fwrite(frame.pixels.data(), frame.pixels.size(), 1, pipe_.get()) == 1) return;
    pipe_.reset();
    ffmpeg_failed(read_file(scratch_ / "log"));
}

void Video::finish() {
    if (pclose(pipe_.release()) != 0) ffmpeg_failed(read_file(scratch_ / "log"));
    const bool gif = file_.extension() == ".gif";
    const std::string made = gif ? "made.gif" : "made.mp4";
    if (gif) {
        run_ffmpeg(scratch_, {"-vf", "palettegen", "palette.png"});
        run_ffmpeg(scratch_, {"-i", "palette.png", "-lavfi", "paletteuse=dither=none", made});
    } else {
        // Players want even sides, and this pixel format.
        run_ffmpeg(scratch_, {"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p",
                              "-movflags", "+faststart", made});
    }
    write_file(file_, read_file(scratch_ / made));
}

}  // namespace motes
