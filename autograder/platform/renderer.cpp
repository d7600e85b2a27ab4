#include "autograder/platform/renderer.hpp"

#include <array>
#include <cstdlib>
#include <sstream>

namespace motes {
namespace {

/// These find a Mesa that is installed somewhere unusual.
constexpr std::array mesa_variables{"__EGL_VENDOR_LIBRARY_FILENAMES", "__EGL_VENDOR_LIBRARY_DIRS",
                                    "LIBGL_DRIVERS_PATH"};

std::vector<std::filesystem::path> absolute_paths_in(const char* variable) {
    const char* value = std::getenv(variable);
    std::istringstream list(value != nullptr ? value : "");
    std::vector<std::filesystem::path> paths;
    for (std::string path; std::getline(list, path, ':');) {
        if (path.starts_with('/')) paths.emplace_back(path);
    }
    return paths;
}

}  // namespace

std::map<std::string, std::string> software_renderer_environment() {
    std::map<std::string, std::string> environment{
        {"LIBGL_ALWAYS_SOFTWARE", "1"},
        // Threads would cost memory, and with many cores more than the limit allows.
        {"LP_NUM_THREADS", "0"},
        // A shader here runs on a few thousand pixels, so optimising it takes longer than it saves.
        {"GALLIVM_PERF", "nopt"},
        // The cache is a folder that one submission could write and the next read.
        {"MESA_SHADER_CACHE_DISABLE", "true"},
        {"EGL_LOG_LEVEL", "fatal"}};

    // Left to choose, libglvnd prefers a GPU maker's own library to Mesa.
    constexpr const char* mesa = "/usr/share/glvnd/egl_vendor.d/50_mesa.json";
    if (std::error_code ignored; std::filesystem::exists(mesa, ignored)) {
        environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = mesa;
    }
    for (const char* name : mesa_variables) {
        if (const char* value = std::getenv(name)) environment[name] = value;
    }
    // WSL2 users set this to reach their GPU. Mesa's other software renderer may stand in.
    const char* driver = std::getenv("GALLIUM_DRIVER");
    const bool wants_softpipe = driver != nullptr && std::string(driver) == "softpipe";
    environment["GALLIUM_DRIVER"] = wants_softpipe ? "softpipe" : "llvmpipe";
    return environment;
}

std::vector<std::filesystem::path> software_renderer_files() {
    std::vector<std::filesystem::path> paths = absolute_paths_in("LD_LIBRARY_PATH");
    std::erase_if(paths, [](const std::filesystem::path& folder) {
        std::error_code ignored;
        return !exists(folder / "libEGL_mesa.so.0", ignored);
    });
    for (const char* name : mesa_variables) {
        for (const auto& path : absolute_paths_in(name)) paths.push_back(path);
    }
    return paths;
}

}  // namespace motes
