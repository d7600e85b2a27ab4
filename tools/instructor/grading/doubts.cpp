#include "tools/instructor/grading/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "autograder/compile/staging.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

/// Any smaller class may fail alike by chance.
constexpr std::size_t telling_class = 10;

std::string line_with(const std::string& text, std::initializer_list<std::string_view> phrases) {
    for (const std::string& line : split_lines(text)) {
        for (const std::string_view phrase : phrases) {
            if (line.find(phrase) != std::string::npos) return one_line(line);
        }
    }
    return "";
}

/// What may have worked on the student's own machine, and does not here.
std::string own_doubt(const Result& result) {
    const std::string refused = line_with(result.warnings, {confinement_notice});
    for (const TaskResult& task : result.tasks) {
        if (task.optional || task.mistake || task.status == Status::passed ||
            task.status == Status::not_started) {
            continue;
        }
        if (task.status == Status::compile_error) {
            const std::string missing =
                line_with(task.message, {"No such file", "file not found", "is not handed in"});
            if (!missing.empty()) return "It needs a file that is not here: " + missing + ".";
        } else if (!refused.empty()) {
            return fmt::format("{} may have failed only because {} ({}).", task.id,
                               confinement_notice, refused.substr(0, refused.find(": ")));
        }
    }
    return "";
}

}  // namespace

void require_this_assignment(const Download& download, const Assignment& assignment,
                             const std::string& input) {
    const std::vector<Submission>& all = download.submissions;
    const auto is_untouched = [](const Submission& one) { return one.untouched; };
    const auto is_fileless = [](const Submission& one) { return one.problem == Problem::no_file; };
    const std::size_t untouched = std::count_if(all.begin(), all.end(), is_untouched);
    const std::size_t fileless = std::count_if(all.begin(), all.end(), [&](const Submission& one) {
        return is_fileless(one) && one.files.empty();
    });
    const bool hardly_any = untouched >= 3 && 4 * (untouched + fileless) >= 3 * all.size();
    const bool none =
        untouched + fileless == all.size() && (untouched >= 2 || all.size() >= telling_class);
    if (!hardly_any && !none) return;
    const Submission& example = untouched > 0 ? *std::find_if(all.begin(), all.end(), is_untouched)
                                              : *std::find_if(all.begin(), all.end(), is_fileless);
    throw InputError(fmt::format(
        "is {} the download of another assignment than {}? Of its {}, {} hold only the untouched "
        "starter, and {} no {} at all.{} Nothing was graded; --as-is grades it all the same",
        input, assignment.id, counted(all.size(), "submission"), untouched, fileless,
        assignment.files.size() == 1 ? assignment.files[0] : "file of it",
        example.notes.empty() ? "" : " For " + example.id + ": " + join(example.notes, " ")));
}

std::map<std::string, std::string> find_doubts(const Judged& judged, const OutFolder& out,
                                               bool as_is) {
    std::map<std::string, std::string> doubts;
    std::set<std::string> answers;
    std::vector<std::string> zeros;
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> by_failure;
    for (const auto& [submission, key] : judged.keys) {
        if (submission->untouched || answers.contains(key)) continue;
        const std::optional<Result> result = out.cached(key);
        if (!result) continue;
        answers.insert(key);
        if (std::string doubt = own_doubt(*result); !doubt.empty()) doubts[key] = std::move(doubt);
        if (result->score() == 0) zeros.push_back(key);
        for (const TaskResult& task : result->tasks) {
            if (task.optional || task.mistake || task.status == Status::passed) continue;
            const bool gave_numbers = task.status == Status::failed;
            by_failure[{task.id, gave_numbers ? task.behaviour : status_name(task.status)}]
                .push_back(key);
        }
    }
    const auto doubt_all = [&](const std::vector<std::string>& keys, std::size_t least,
                               const std::string& what) {
        if (as_is || keys.size() < least || 10 * keys.size() < 9 * answers.size()) return;
        for (const std::string& key : keys) {
            doubts.emplace(key, fmt::format("Nearly the whole class {}. If the assignment is sound "
                                            "and is the one they were given, use --as-is.",
                                            what));
        }
    };
    doubt_all(zeros, telling_class / 2, "scores 0");
    for (const auto& [failure, keys] : by_failure)
        doubt_all(keys, telling_class, "loses " + failure.first + " in the same way");
    return doubts;
}

}  // namespace motes::grading
