#include "autograder/course/course.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <random>

#include "autograder/course/toml_table.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

constexpr int course_format = 1;

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

fs::path user_folder(const char* variable, const char* usual) {
    const std::string folder = from_environment(variable);
    return (folder.empty() ? fs::path(from_environment("HOME")) / usual : fs::path(folder)) /
           "motes";
}

}  // namespace

Course Course::locate() {
    Course course;
    course.programs = own_program().parent_path();
    course.parts = course.programs.parent_path() / "lib" / "motes";
    try {
        const TomlTable build(course.parts / "build.toml");
        const std::string root = from_environment("MOTES_ROOT");
        course.root =
            weakly_canonical(root.empty() ? course.parts / build.text("root") : fs::absolute(root));
        const bool is_installed = build.text("cache").empty();
        course.cache = is_installed ? user_folder("XDG_CACHE_HOME", ".cache")
                                    : course.parts / build.text("cache");
        course.toolchain = {build.text("compiler"), build.texts("system_includes"),
                            build.texts("compile_flags"), build.texts("native_flags"),
                            build.texts("link_flags")};
    } catch (const InputError& error) {
        throw SetupError(error.what());
    }
    if (!is_directory(course.root / "assignments")) {
        throw SetupError(fmt::format("{} has no assignments folder", course.root.string()));
    }
    return course;
}

std::vector<std::string> Course::assignment_ids() const {
    std::vector<std::string> ids;
    for (const auto& entry : fs::directory_iterator(root / "assignments")) {
        if (exists(entry.path() / "assignment.toml"))
            ids.push_back(entry.path().filename().string());
    }
    std::sort(ids.begin(), ids.end());
    return ids;
}

Assignment Course::assignment(const std::string& name) const {
    const std::vector<std::string> ids = assignment_ids();
    std::vector<std::string> matches;
    for (const std::string& id : ids) {
        const Assignment named{root, id};
        if (name == id || name == named.number() || "0" + name == named.number() ||
            replace_all(name, "-", "_") == named.name()) {
            matches.push_back(id);
        }
    }
    if (matches.size() == 1) return load_assignment(root, matches.front());
    throw InputError(matches.empty()
                         ? fmt::format("no assignment '{}'; choose from {}", name, join(ids, ", "))
                         : fmt::format("'{}' could mean {}", name, join(matches, " or ")));
}

fs::path Course::plugin(const Assignment& assignment, const std::string& kind) const {
    fs::path path = parts / assignment.id / (kind + ".so");
    if (!exists(path)) {
        throw SetupError(fmt::format("the {} of {} are not built; start Motes through ./motes{}",
                                     kind, assignment.id,
                                     assignment.gpu ? ", which installs OpenGL" : ""));
    }
    return path;
}

std::uint64_t Course::hidden_seed() const {
    fs::path file = root / "course.toml";
    // An installation may be read-only, and is shared by everyone on the machine.
    if (root == programs.parent_path() / "share" / "motes") {
        file = user_folder("XDG_CONFIG_HOME", ".config") / "course.toml";
        fmt::print(stderr,
                   "This installed copy takes its hidden seed from {}. A checkout has another "
                   "seed; to grade as it does, copy its course.toml there.\n",
                   file.string());
    }
    // Shards that start together must agree on one seed.
    const Descriptor lock = lock_file(cache / "course.lock");
    if (!exists(file)) {
        std::random_device entropy;
        write_file(file,
                   fmt::format("# The seed of the hidden cases. Keep it from students, and keep\n"
                               "# it all term, so that a regrade asks the same questions.\n"
                               "format = {}\nseed = \"{}\"\n",
                               course_format, std::uint64_t{entropy()} << 32U | entropy()));
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    }
    const TomlTable table(file);
    table.require_format(course_format);
    const std::string digits = table.text("seed");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error != std::errc() || *end != '\0') table.fail("seed", "the seed must be a whole number");
    return seed;
}

}  // namespace motes
