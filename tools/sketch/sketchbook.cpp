#include "tools/sketch/sketchbook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/course/includes.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

constexpr const char* starter_sketch = "starter";
constexpr std::size_t longest_sketch_name = 100;

std::vector<std::string> sketches_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder, absent)) {
        if (exists(entry.path() / sketch_file, absent)) names.push_back(entry.path().filename());
    }
    std::sort(names.begin(), names.end());
    return names;
}

/// Case is ignored, so that a name means the same on every file system.
std::string as_spelt_in(const std::vector<std::string>& names, const std::string& name) {
    if (std::count(names.begin(), names.end(), name) > 0) return name;
    for (const std::string& known : names) {
        if (same_file_name(known, name)) return known;
    }
    return name;
}

}  // namespace

Sketchbook::Sketchbook(const fs::path& root)
    : own_(root / "sketches"), examples_(root / "examples" / "sketches") {}

std::vector<std::string> Sketchbook::names() const {
    return sketches_in(own_);
}

std::vector<std::string> Sketchbook::examples() const {
    std::vector<std::string> all = sketches_in(examples_);
    std::erase(all, starter_sketch);
    return all;
}

Sources Sketchbook::given_code() const {
    Sources code;
    for (const std::string& name : sketches_in(examples_))
        code[name] = read_file(examples_ / name / sketch_file);
    return code;
}

fs::path Sketchbook::folder(const std::string& typed) const {
    std::string name(trim(typed));
    fs::path path = fs::path(name).lexically_normal();
    if (path.filename() == sketch_file || !path.has_filename()) path = path.parent_path();
    std::error_code absent;
    if (!path.has_parent_path() || path.parent_path() == "sketches" ||
        equivalent(path.parent_path(), own_, absent)) {
        name = path.filename();
    }
    // Windows refuses these signs, and a marker may unpack the folder there.
    if (name.empty() || name.size() > longest_sketch_name || name[0] == '.' || name[0] == '-' ||
        name.find_first_of("/\\:*?\"<>|\n\t") != std::string::npos || printable(name) != name) {
        throw InputError(fmt::format(
            "a sketch cannot be called '{}'; give it a plain name of at most {} letters, such as "
            "night-sky. --from runs one that is in another folder",
            printable(typed, 200), longest_sketch_name));
    }
    if (name.ends_with(".cpp") && !exists(own_ / name)) name.resize(name.rfind('.'));
    return own_ / as_spelt_in(names(), name);
}

fs::path Sketchbook::own_or_example(const std::string& typed) const {
    const fs::path own = folder(typed);
    return exists(own / sketch_file) ? own : example_for(own.filename());
}

fs::path Sketchbook::example_for(const std::string& name) const {
    const fs::path example = examples_ / as_spelt_in(examples(), name);
    return exists(example / sketch_file) ? example : examples_ / starter_sketch;
}

bool Sketchbook::start(const fs::path& folder) const {
    if (exists(symlink_status(folder / sketch_file))) return false;
    for (const fs::path& needed : {own_, folder}) {
        if (exists(needed) && !is_directory(needed))
            throw InputError(needed.string() + " is a file, where a folder must go");
    }
    const fs::path example = example_for(folder.filename());
    if (!exists(example / sketch_file))
        throw SetupError(fmt::format("{} is missing", (example / sketch_file).string()));
    for (const auto& entry : fs::recursive_directory_iterator(example)) {
        const fs::path copy = folder / entry.path().lexically_relative(example);
        if (entry.is_regular_file() && !exists(copy)) write_file(copy, read_file(entry.path()));
    }
    return true;
}

}  // namespace motes
