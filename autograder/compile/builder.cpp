#include "autograder/compile/builder.hpp"

#include <fmt/core.h>

#include "autograder/compile/compiler_messages.hpp"
#include "autograder/text/digest.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/outline.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;
namespace {

constexpr int compiler_cpu_seconds = 30;
#ifdef __clang__
constexpr int compiler_memory_mb = 1200;  // it maps half of that in libraries before it starts
#else
constexpr int compiler_memory_mb = 640;  // Gradescope allows 768 for everything
#endif

/// A changed return type is an error whose cure the compiler does not show.
std::string expected_signatures(const std::string& errors, const Assignment& assignment,
                                const std::string& header) {
    std::string advice;
    for (const std::string& line : split_lines(errors)) {
        const bool clashes = line.find("ambiguating new declaration") != std::string::npos ||
                             line.find("differ only in their return type") != std::string::npos ||
                             line.find("should have been declared inside") != std::string::npos ||
                             line.find("declared 'extern' and later 'static'") != std::string::npos;
        if (!clashes) continue;
        const std::string rest = errors.substr(errors.find(line), line.size() + 200);
        for (const Task& task : assignment.tasks) {
            const std::size_t at = rest.find(task.id + '(');
            if (at == std::string::npos || is_word_character(rest[at - 1])) continue;
            advice += "\nThe signature must stay: " + find_declaration(header, task.id);
        }
    }
    return advice;
}

}  // namespace

std::shared_ptr<const Module> Build::load() const {
    return std::make_shared<const Module>(library.string(), sources);
}

Builder::Builder(const Course& course, const Assignment& assignment, Purpose purpose,
                 std::shared_ptr<const Sandbox> sandbox)
    : assignment_(assignment),
      source_name_(assignment.name() + ".cpp"),
      sandbox_(std::move(sandbox)),
      cache_(course.cache / "modules" / assignment.id),
      precompiled_(course, assignment, purpose, sandbox_->precompiled_folder()) {}

Finished Builder::run_tool(std::vector<std::string> command, const fs::path& scratch) const {
    command.insert(command.begin(), "exec");
    return run(sandbox_->launch({.cpu_seconds = compiler_cpu_seconds,
                                 .memory_mb = compiler_memory_mb,
                                 .scratch = scratch,
                                 .readable = {precompiled_.folder()}},
                                command));
}

Finished Builder::compile(const std::string& source, const fs::path& library) const {
    write_file(library.parent_path() / source_name_, source);
    return run_tool(precompiled_.command(source_name_, source, library.filename().string()),
                    library.parent_path());
}

void Builder::require_working_compiler(const Finished& failure) const {
    const bool machine_failed =
        failure.stalled || failure.output.find(": No space left on device") != std::string::npos ||
        failure.output.find(": fatal error: Killed signal") != std::string::npos;
    const ScratchFolder folder;
    const Finished trial =
        machine_failed ? failure : compile("#include <cfloat>\n", folder / "trial.so");
    if (!trial.succeeded()) {
        throw SetupError("the compiler does not work here:\n" + printable(trial.output, 1000));
    }
}

Build Builder::build(const Sources& sources) const {
    Build build{sources};
    if (!sources.contains(source_name_)) return build;
    build.folder = std::make_shared<ScratchFolder>();
    const fs::path library = *build.folder / "module.so";
    const Finished finished = compile(sources.at(source_name_), library);
    if (finished.succeeded()) {
        build.library = library;
        build.warnings = student_messages(finished.output, source_name_, "warning");
        return build;
    }

    build.errors = student_messages(finished.output, source_name_, "error");
    // A broken compiler must not become a zero. Students see their own errors, so spare them the
    // wait.
    if (build.errors.empty() || sandbox_->isolation() != Isolation::none)
        require_working_compiler(finished);
    if (build.errors.empty()) {
        build.errors =
            fmt::format("{}: error: it could not be compiled and linked within {} s and {} MB\n{}",
                        source_name_, compiler_cpu_seconds, compiler_memory_mb,
                        printable(finished.output, 1500));
    }
    build.errors += expected_signatures(build.errors, assignment_, precompiled_.header());
    return build;
}

Build Builder::build_cached(const Sources& sources) const {
    if (!sources.contains(source_name_)) return Build{sources};
    const fs::path kept =
        cache_ / (Digest().add(precompiled_.digest()).add(sources.at(source_name_)).hex() + ".so");
    if (exists(kept)) return {sources, kept};
    Build fresh = build(sources);
    if (!fresh.errors.empty()) return fresh;
    write_file(kept, read_file(fresh.library));
    return {sources, kept};
}

std::string Builder::locate(const Build& build, const std::vector<std::uint64_t>& offsets) const {
    if (offsets.empty() || !find_program("addr2line")) return "";
    const ScratchFolder folder;
    fs::copy_file(build.library, folder / "module.so");
    std::vector<std::string> command{"addr2line", "--basenames", "--inlines", "-e", "module.so"};
    for (const std::uint64_t offset : offsets) command.push_back(fmt::format("{:#x}", offset));
    for (const std::string& line : split_lines(run_tool(command, folder.path()).output)) {
        if (line.starts_with(source_name_ + ':') && !line.ends_with('?')) {
            return printable(line.substr(0, line.find(' ')), 100);
        }
    }
    return "";
}

}  // namespace motes
