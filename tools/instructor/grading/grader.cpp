#include "tools/instructor/grading/grader.hpp"

#include <atomic>
#include <future>

#include "autograder/course/starters.hpp"
#include "autograder/judge.hpp"
#include "autograder/text/digest.hpp"
#include "tools/instructor/grading/progress.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

std::string cache_key(const Grader& grader, const Sources& sources, std::uint64_t seed) {
    Digest key;
    key.add(std::to_string(seed)).add(grader.digest);
    for (const auto& [name, text] : sources) key.add(name).add(text);
    return key.hex();
}

}  // namespace

Grader make_grader(const Course& course, const Assignment& assignment,
                   const std::shared_ptr<const Sandbox>& sandbox) {
    if (!assignment.is_checked()) return {assignment};
    const auto judge = std::make_shared<const Judge>(course, assignment, sandbox);
    return {assignment, starter_sources(assignment), judge->digest(),
            [judge](const Sources& sources, std::uint64_t seed) {
                return judge->judge(sources, {.hidden_seed = seed, .finds_slips = true});
            }};
}

Judged judge_all(const Grader& grader, const std::vector<Submission>& submissions,
                 const OutFolder& out, const Judging& how) {
    Judged judged;
    std::vector<const Submission*> waiting;
    std::set<std::string> waiting_keys;
    for (const Submission& submission : submissions) {
        if (submission.problem != Problem::none || !grader.assignment.is_checked()) continue;
        const std::string key = cache_key(grader, read_sources(submission.files), how.seed);
        judged.keys[&submission] = key;
        if (out.cached(key)) {
            ++judged.reused;
        } else if (waiting_keys.insert(key).second) {
            waiting.push_back(&submission);
        }
    }

    Progress progress(how.progress, how.on_terminal, waiting.size());
    std::atomic<std::size_t> next = 0;
    std::mutex faults;
    const auto work = [&] {
        for (std::size_t i = next++; i < waiting.size(); i = next++) {
            const std::string& key = judged.keys.at(waiting[i]);
            try {
                out.cache(key, grader.judge(read_sources(waiting[i]->files), how.seed));
            } catch (const std::exception& fault) {
                const std::lock_guard lock(faults);
                judged.faults[key] =
                    *fault.what() != '\0' ? one_line(fault.what()) : "no reason given";
            }
            progress.step();
        }
    };
    std::vector<std::future<void>> jobs;
    while (jobs.size() < std::min(how.jobs, waiting.size())) {
        jobs.push_back(std::async(std::launch::async, work));
    }
    for (std::future<void>& job : jobs) job.get();
    return judged;
}

}  // namespace motes::grading
