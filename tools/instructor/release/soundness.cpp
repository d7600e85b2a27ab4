#include "tools/instructor/release/soundness.hpp"

#include <fmt/core.h>

#include "autograder/course/starters.hpp"
#include "autograder/mark/answer_key.hpp"
#include "autograder/text/strings.hpp"
#include "framework/parallel.hpp"

namespace motes::releases {
namespace {

/// In characters that are not space. Less, such as `return a + b;`, gives nothing away.
constexpr std::size_t shortest_secret = 16;

void try_answer(const Judge& judge, const std::string& name, const Sources& sources, Status due,
                const JudgeOptions& options, std::vector<std::string>& problems) {
    for (const TaskResult& task :
         judge.judge(judge.builder().build_cached(sources), options).tasks) {
        if (task.status == due) continue;
        problems.push_back(fmt::format("in {}, {} is {} and should be {}", name, task.id,
                                       status_name(task.status), status_name(due)));
    }
}

void try_mistakes(const Judge& judge, const Task& task, std::vector<std::string>& problems) {
    const Checks& checks = judge.prober().checks();
    const CaseTable& table = judge.key().public_table(task.id);
    const std::vector<Fingerprint>& known = judge.key().fingerprints(task.id);
    for (const Fingerprint& one : known) {
        if (failing_cases(checks, table, one.outcomes).empty())
            problems.push_back(fmt::format("the mistake '{}' loses no points", one.mistake));
        for (const Fingerprint& other : known) {
            if (&other <= &one || separation(checks, table, one.outcomes, other.outcomes) > 1)
                continue;
            problems.push_back(fmt::format("the mistakes '{}' and '{}' give the same numbers",
                                           one.mistake, other.mistake));
        }
    }
}

std::string squeezed(const std::string& text) {
    std::string tight;
    for (const char character : replace_all(text, "//", "")) {
        if (static_cast<unsigned char>(character) > ' ') tight += character;
    }
    return tight;
}

std::string without_comments(const std::string& code) {
    std::string bare;
    for (const std::string& line : split_lines(code)) bare += line.substr(0, line.find("//"));
    return bare;
}

}  // namespace

std::vector<std::string> essential_problems(const Judge& judge, const JudgeOptions& options) {
    const Assignment& assignment = judge.assignment();
    const std::vector<Mistake>& mistakes = judge.key().mistakes();
    std::vector<std::string> problems;
    try {
        try_answer(judge, "the reference", reference_sources(assignment), Status::passed, options,
                   problems);
        for (const auto& [name, sources] : alternate_sources(assignment))
            try_answer(judge, "alternates/" + name, sources, Status::passed, options, problems);
        try_answer(judge, "the starter", starter_sources(assignment), Status::not_started, {},
                   problems);
        parallel_for(
            mistakes.size(),
            [&](std::size_t i) { judge.builder().build_cached(mistakes[i].sources); }, 1);
        for (const Task& task : assignment.tasks) try_mistakes(judge, task, problems);
    } catch (const BrokenSolution& error) {
        problems.emplace_back(trim(error.what()));
    }
    for (std::string& problem : problems) problem = fmt::format("{}: {}", assignment.id, problem);
    if (!problems.empty())
        problems.push_back("./motes verify " + assignment.number() + " says more");
    return problems;
}

std::vector<std::string> leaked_regions(const Assignment& assignment, const Files& files) {
    std::map<std::string, std::string> origins;  // by secret
    for (const auto& [file, solution] : reference_sources(assignment)) {
        const std::string origin = fmt::format("solutions/{}/{}", assignment.id, file);
        for (const std::string& region : secret_regions(solution, origin)) {
            const std::string code = squeezed(without_comments(region));
            if (code.size() < shortest_secret) continue;
            const std::string shown = fmt::format("{} ({})", origin, split_lines(trim(region))[0]);
            origins[code] = origins[squeezed(region)] = shown;
        }
    }
    std::vector<std::string> leaks;
    for (const auto& [path, contents] : files) {
        if (path.find("/recorded/demos/") != std::string::npos) continue;  // large, and compressed
        const std::string text = squeezed(contents);
        for (const auto& [secret, origin] : origins) {
            if (text.find(secret) == std::string::npos) continue;
            leaks.push_back(fmt::format("{} holds a marked region of {}", path, origin));
            break;
        }
    }
    return leaks;
}

}  // namespace motes::releases
