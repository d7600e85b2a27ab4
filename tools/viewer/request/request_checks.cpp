#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "autograder/course/sources.hpp"
#include "autograder/platform/process.hpp"
#include "framework/errors.hpp"
#include "tools/viewer/request/request.hpp"

namespace motes {
namespace {

constexpr std::uint64_t most_steps = 10'000'000;

void require(bool condition, const std::string& complaint) {
    if (!condition) throw InputError(complaint);
}

void require_one_of(const char* option, const std::string& text,
                    const std::vector<std::string>& choices) {
    require(text.empty() || std::find(choices.begin(), choices.end(), text) != choices.end(),
            fmt::format("{} must be one of {}, not '{}'", option, fmt::join(choices, ", "), text));
}

void require_place_for(const std::filesystem::path& file) {
    if (file.empty()) return;
    std::error_code ignored;
    require(!is_directory(file, ignored) && file.has_filename(),
            fmt::format("cannot write {}: it is a folder", file.string()));
    std::filesystem::path above = file.parent_path();
    while (above.has_relative_path() && !exists(above, ignored)) above = above.parent_path();
    require(above.empty() || is_directory(above, ignored),
            fmt::format("cannot write {}: {} is not a folder", file.string(), above.string()));
}

void check_outputs(const DemoRequest& request) {
    require(request.headless || (request.png + request.csv + request.bake).empty(),
            "--png, --csv and --bake go with --headless");
    for (const std::string& file : {request.png, request.csv, request.record}) {
        require_place_for(file);
    }
    require(request.png.empty() || request.png != request.csv,
            "--png and --csv name the same file");
    if (request.record.empty()) return;
    require(request.record.ends_with(".gif") || request.record.ends_with(".mp4"),
            fmt::format("--record writes a .gif or an .mp4, not '{}'", request.record));
    if (!find_program("ffmpeg")) {
        throw SetupError(
            "--record needs ffmpeg, which is not installed (apt-get install ffmpeg, or brew "
            "install ffmpeg)");
    }
}

void check_combination(const DemoRequest& request) {
    const bool own_files = !request.from.empty() || !request.failure.empty();
    require(int{own_files} + int{request.reference} + int{!request.mistake.empty()} <= 1,
            "choose one answer to run: your own (--from, --failure), --reference or --mistake");
    require(request.failure.empty() || (request.csv + request.record).empty(),
            "--failure shows one case, so it has no steps for --csv or --record");
    require(request.bake.empty() || (!own_files && !request.present),
            "--bake records the reference or a --mistake, without --from, --failure or --present");
    const bool names_a_demo = own_files || !request.set.empty() || request.present ||
                              !(request.preset + request.mistake).empty() ||
                              !(request.csv + request.bake + request.record).empty();
    require(!(request.assignment + request.sketch).empty() || !names_a_demo,
            "name an assignment first, as in: ./motes demo 01");
}

}  // namespace

std::array<int, 2> parse_size(const std::string& text) {
    if (text.empty()) return {1280, 720};
    int width = 0;
    int height = 0;
    char between = 0;
    std::istringstream words(text);
    require(words >> width >> between >> height && between == 'x' && words.eof() && width >= 160 &&
                height >= 90 && width <= 8192 && height <= 8192,
            fmt::format("--size must be WIDTHxHEIGHT, from 160x90 to 8192x8192, not '{}'", text));
    return {width, height};
}

std::array<double, 6> parse_camera(const std::string& text) {
    std::array<double, 6> numbers{1};
    if (text.empty()) return numbers;
    const char* next = text.c_str();
    for (double& number : numbers) {
        char* end = nullptr;
        number = std::strtod(next, &end);
        if (end == next || !(std::abs(number) < 1e15)) break;
        if (*end == '\0' && numbers[0] >= 1e-3 && numbers[0] <= 1e3) return numbers;
        if (*end != ',') break;
        next = end + 1;
    }
    throw InputError(fmt::format(
        "--camera must be ZOOM,X,Y,Z,TURN,TILT or the first few of those, with a zoom from 0.001 "
        "to 1000, not '{}'",
        text));
}

void check_request(const DemoRequest& request, const Course& course) {
    if (!request.assignment.empty()) {
        const Assignment assignment = course.assignment(request.assignment);
        if (assignment.is_checked() || !request.present) assignment.preset(request.preset);
        if (!request.failure.empty()) assignment.task(request.failure);
        if (!request.from.empty()) find_sources(assignment, request.from);
    }
    check_combination(request);
    request.choices();
    parse_size(request.size);
    parse_camera(request.camera);
    require_one_of("--theme", request.theme, {"dark", "light"});
    require_one_of("--overlay", request.overlay, {"ghost", "beside", "off"});
    require(request.steps.value_or(0) <= most_steps,
            fmt::format("--steps must be at most {}", most_steps));
    const double speed = request.speed.value_or(1);
    require(speed >= 1.0 / 64 && speed <= 64, "--speed must be from 0.015625 to 64");
    check_outputs(request);
}

}  // namespace motes
