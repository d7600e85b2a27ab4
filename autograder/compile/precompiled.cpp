#include "autograder/compile/precompiled.hpp"

#include <fmt/core.h>

#include "autograder/course/includes.hpp"
#include "autograder/platform/process.hpp"
#include "autograder/text/digest.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Words compile_flags(const Toolchain& toolchain, Purpose purpose, bool has_loops, bool is_project) {
    // The assertions and the trap turn an index past the end, and a missing `return`, from luck
    // into a crash with a line number. Only the assertions would slow a demo's loops.
    const char* level = is_project && purpose != Purpose::debug ? "-O2" : "-O0";
    const Words checked{level, "-D_GLIBCXX_ASSERTIONS",
                        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"};
    Words flags =
        joined({"-std=c++20", "-fPIC", "-fvisibility=hidden", "-pipe", "-Wall", "-Wno-sign-compare",
                "-fsanitize=return", "-fsanitize-undefined-trap-on-error", "-Winvalid-pch",
                "-fdiagnostics-color=never", purpose == Purpose::debug ? "-g" : "-g1"},
               joined(toolchain.compile_flags, has_loops ? toolchain.loop_flags : checked));
    for (const std::string& folder : toolchain.system_includes)
        flags.push_back("-isystem" + folder);
    return flags;
}

}  // namespace

Precompiled::Precompiled(const Course& course, const Assignment& assignment, Purpose purpose,
                         const fs::path& parent)
    : toolchain_(course.toolchain),
      header_name_(assignment.name() + ".hpp"),
      has_loops_(purpose == Purpose::demo && exists(assignment.folder() / "bulk.cpp")),
      flags_(compile_flags(toolchain_, purpose, has_loops_, assignment.is_project())) {
    const std::vector<fs::path> folders{assignment.folder(), course.parts / assignment.id,
                                        course.root, course.parts / "include"};
    gather("stubs.cpp", folders);
    gather("framework/prelude.hpp", folders);
    if (purpose == Purpose::debug) {
        gather("framework/vec.hpp", folders);
        files_["debugger.cpp"] = debugger_functions();
    }
    if (has_loops_ || purpose == Purpose::preview) {
        gather("bulk.cpp", folders);
        gather("framework/parallel.hpp", folders);
    }
    if (!files_.contains("stubs.cpp") || !files_.contains(header_name_)) {
        throw SetupError(fmt::format("{} lacks {}, or is not built; start Motes through ./motes",
                                     assignment.id, header_name_));
    }
    // The loops come before the student's code, so that no name of theirs can get in the way.
    files_["prelude.hpp"] = fmt::format(
        "#include \"framework/prelude.hpp\"\n#include \"{}\"\n{}", header_name_,
        has_loops_ ? "#include \"bulk.hpp\"\n#include \"framework/parallel.hpp\"\n" : "");
    files_["special_functions.hpp"] = special_functions_header();
    // Loops need every member of a vector at hand, to inline it.
    if (!has_loops_) prebuilt_ = prebuild(header(), assignment.name());

    std::error_code missing;
    Digest digest;
    digest.add(toolchain_.compiler).add(join(flags_, " ")).add(join(toolchain_.link_flags, " "));
    const auto installed = fs::last_write_time(toolchain_.compiler, missing).time_since_epoch();
    digest.add(std::to_string(static_cast<long long>(installed.count())));
    for (const auto& [name, text] : files_) digest.add(name).add(text);
    digest_ = digest.add(prebuilt_.before).add(prebuilt_.after).hex();
    const char* flavour = purpose == Purpose::debug ? "debug" : "check";
    if (files_.contains("bulk.cpp")) flavour = has_loops_ ? "demo" : "preview";
    folder_ = parent / fmt::format("{}-{}", assignment.id, flavour) / digest_;
}

/// Takes a copy of `name` and of all that it includes in quotes, so that a confined compiler needs
/// to see nothing of the course.
void Precompiled::gather(const std::string& name, const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        if (files_.contains(name) || !is_regular_file(folder / name)) continue;
        for (const Include& include : includes_in(files_[name] = read_file(folder / name))) {
            if (include.quoted) gather(include.path, folders);
        }
    }
}

std::string Precompiled::declarations() const {
    std::string all;
    for (const auto& [name, text] : files_) {
        if (name.ends_with(".hpp")) all += text;
    }
    return all;
}

std::string Precompiled::compile_parts(const Prebuilt& prebuilt) const {
    Sources files = files_;
    files["prelude.hpp"] = prebuilt.before + files["prelude.hpp"] + prebuilt.after;
    files["stubs.cpp"] += prebuilt.definitions;
    for (const auto& [name, text] : files) write_file(folder_ / name, text);

    const Words compiler = joined({toolchain_.compiler, "-I" + folder_.string()}, flags_);
    const std::string prelude = (folder_ / "prelude.hpp").string();
    std::vector<Words> steps{
        {"-x", "c++-header", prelude, "-o", prelude + ".gch"},
        {"-include", prelude, "-w", "-g0", "-c", "stubs.cpp", "-o", "stubs.o"}};
    if (files.contains("debugger.cpp"))
        steps.push_back({"-include", prelude, "-c", "debugger.cpp"});
    if (links_loops())
        steps.push_back({"-include", "framework/prelude.hpp", "-O2", "-g0", "-c", "bulk.cpp"});
    for (const Words& step : steps) {
        const Finished finished =
            run({.arguments = joined(compiler, step), .folder = folder_, .merges_errors = true});
        if (finished.succeeded()) continue;
        return finished.output.empty() ? "the compiler stopped" : printable(finished.output);
    }
    return "";
}

void Precompiled::build() const {
    if (exists(folder_ / "ready")) return;
    const Descriptor lock = lock_file(folder_.parent_path().string() + ".lock");
    if (exists(folder_ / "ready")) return;

    // A precompiled header takes some 50 MB, so earlier ones go once nothing can be using them.
    std::error_code ignored;
    for (const auto& earlier : fs::directory_iterator(folder_.parent_path(), ignored)) {
        const auto age = fs::file_time_type::clock::now() - earlier.last_write_time(ignored);
        if (age > std::chrono::minutes(10)) fs::remove_all(earlier.path(), ignored);
    }

    std::string errors = compile_parts(prebuilt_);
    // Not every header allows it: a vector's elements may not be copyable, for one.
    if (!errors.empty()) errors = compile_parts({});
    if (!errors.empty())
        throw SetupError(fmt::format("cannot compile {}:\n{}", header_name_, errors));

    // A job that runs as a user of its own must be able to read it, whatever the umask.
    constexpr fs::perms shared = fs::perms::others_read | fs::perms::others_exec;
    permissions(folder_.parent_path(), shared, fs::perm_options::add);
    for (const auto& entry : fs::recursive_directory_iterator(folder_.parent_path())) {
        permissions(entry.path(), shared, fs::perm_options::add);
    }
    write_file(folder_ / "ready", "");
}

Words Precompiled::command(const std::string& source, const std::string& text,
                           const std::string& library) const {
    build();
    Words words = joined({toolchain_.compiler, "-I" + folder_.string()}, flags_);
    words = joined(words, {"-include", (folder_ / "prelude.hpp").string()});
    if (may_use_special_functions(text))
        words = joined(words, {"-include", (folder_ / "special_functions.hpp").string()});
    if (has_loops_) words = joined(words, {"-include", (folder_ / "bulk.cpp").string()});
    words = joined(words, {source, (folder_ / "stubs.o").string(), "-shared", "-o", library});
    if (files_.contains("debugger.cpp")) words.push_back((folder_ / "debugger.o").string());
    if (links_loops()) words.push_back((folder_ / "bulk.o").string());
    return joined(words, toolchain_.link_flags);
}

}  // namespace motes
