#include "tools/instructor/grading/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/instructor/gradebook/enrol.hpp"
#include "tools/instructor/gradebook/tables.hpp"
#include "tools/instructor/grading/gather.hpp"
#include "tools/instructor/grading/summary.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

namespace fs = std::filesystem;

Shard parse_shard(const std::string& text) {
    if (text.empty()) return {};
    const std::size_t slash = text.find('/');
    const std::string index = text.substr(0, slash);
    const std::string count = slash == std::string::npos ? "" : text.substr(slash + 1);
    if (is_digits(index) && is_digits(count) && text.size() < 16) {
        const Shard shard{std::stoul(index), std::stoul(count)};
        if (shard.index >= 1 && shard.index <= shard.count) return shard;
    }
    throw InputError("--shard is '" + text + "'; expected K/N with K from 1 to N, such as 2/8");
}

LatePolicy parse_late_policy(const GradeRequest& request, double max_score) {
    LatePolicy policy{.due = parse_moment(request.due)};
    if (!request.due.empty() && !policy.due) {
        throw InputError(
            "--due is '" + request.due +
            "'; expected a time such as '2030-02-01 23:59' or '2030-02-01 23:59 -08:00'");
    }
    if (request.late_penalty.empty()) return policy;
    const std::optional<double> penalty = parse_points(request.late_penalty, max_score);
    if (!penalty) {
        throw InputError(fmt::format(
            "--late-penalty is '{}'; expected points from 0 to {}, or a share such as 10%",
            request.late_penalty, points_text(max_score)));
    }
    policy.penalty = *penalty;
    return policy;
}

// An option that could have no effect would let late work pass for punctual.
void check_lateness_is_known(const GradeRequest& request, Origin origin, const Roster* roster) {
    const bool has_times = origin == Origin::gradescope;
    if (!request.due.empty() && !has_times) {
        throw InputError(
            "--due needs Gradescope's export, the only download that says when work was handed in");
    }
    const bool known =
        origin == Origin::canvas || !request.due.empty() ||
        (roster != nullptr && roster->lms == Origin::moodle && roster->csv.column("Status"));
    if (request.late_penalty.empty() || known) return;
    throw InputError(has_times
                         ? "--late-penalty needs --due with Gradescope's export"
                         : "--late-penalty needs to know who was late: from Canvas's download, "
                           "or from Moodle's worksheet as --roster");
}

fs::path full_path(const fs::path& path) {
    const fs::path full = fs::weakly_canonical(fs::absolute(path));
    return full.has_filename() ? full : full.parent_path();
}

void check_places(const GradeRequest& request) {
    if (!fs::exists(request.input)) throw InputError("there is no folder or file " + request.input);
    if (request.out.empty()) throw InputError("--out needs the name of a folder");
    if (!request.column.empty() && request.roster.empty())
        throw InputError("--column needs --roster");
    const fs::path out = full_path(request.out);
    const fs::path below = out.lexically_relative(full_path(request.input));
    if (*below.begin() != ".." && below.has_parent_path()) {
        throw InputError(request.out + " would be taken for a student's work; put --out beside " +
                         request.input);
    }
    for (const std::string& given : {request.input, request.roster, request.overrides}) {
        if (given.empty()) continue;
        const std::string inside = full_path(given).lexically_relative(out).begin()->string();
        for (const char* written : {".", "grades.csv", "upload.csv", "feedback.zip", "feedback",
                                    "results", "sources", "cache"}) {
            if (inside == written)
                throw InputError("grading would write over " + given +
                                 "; give --out another folder");
        }
    }
}

}  // namespace

std::vector<fs::path> GradeRequest::private_paths() const {
    std::vector<fs::path> paths;
    for (const std::string& path : {input, out, roster, overrides}) {
        if (!path.empty()) paths.push_back(full_path(path));
    }
    return paths;
}

int grade_class(const Assignment& assignment, const std::function<Grader()>& make_grader,
                const GradeRequest& request, const Judging& how, std::ostream& report) {
    const double max_score = points_available(assignment);
    const Shard shard = parse_shard(request.shard);
    const LatePolicy policy = parse_late_policy(request, max_score);
    check_places(request);
    const auto roster = request.roster.empty()
                            ? nullptr
                            : std::make_unique<Roster>(read_roster(request.roster, request.column));
    const OutFolder out(request.out, assignment.id);

    const bool kept = request.overrides.empty() && fs::exists(out.kept_overrides());
    const fs::path overrides = kept ? out.kept_overrides() : fs::path(request.overrides);
    const auto decisions =
        overrides.empty() ? std::vector<Override>{} : read_overrides(overrides, max_score);
    if (kept && !decisions.empty()) report << "Applying the overrides of the last run again.\n";

    const Grader grader = make_grader();
    Wanted wanted{.assignment = assignment, .starters = grader.starters, .limits = request.limits};
    for (const Override& decision : decisions)
        wanted.chosen.insert(decision.files.begin(), decision.files.end());
    const Download download = read_download(request.input, wanted, shard, request.private_paths());

    if (!request.shard.empty()) {
        const Judged judged = judge_all(grader, download.submissions, out, how);
        report << shard_summary(request, download, judged);
        return judged.faults.empty() ? exit_done : exit_fault;
    }
    check_lateness_is_known(request, download.origin, roster.get());
    std::vector<Row> rows = enrol(download, roster.get(), decisions);
    if (!request.overrides.empty()) write_file(out.kept_overrides(), read_file(overrides));
    const Judged judged = judge_all(grader, download.submissions, out, how);
    const WrittenScores earlier = written_scores(out / "grades.csv");
    gather(assignment, rows, roster.get(), judged, policy, out);
    report << class_summary(request, download, judged, rows, roster.get(), max_score, earlier);
    const bool faulted = std::any_of(rows.begin(), rows.end(),
                                     [](const Row& row) { return row.grade.status == "fault"; });
    return faulted || !judged.faults.empty() ? exit_fault : exit_done;
}

}  // namespace motes::grading
