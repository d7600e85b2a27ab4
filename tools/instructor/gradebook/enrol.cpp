#include "tools/instructor/gradebook/enrol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tools/instructor/gradebook/matching.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

std::vector<Row> rows_of_authors(const Download& download, const RosterIndex* index) {
    std::vector<Row> rows;
    for (const Submission& submission : download.submissions) {
        const auto group =
            index != nullptr ? index->group(submission) : std::vector<const Student*>{};
        for (const Student* member : group) {
            rows.push_back({.id = member->id, .submission = &submission, .student = member});
        }
        if (!group.empty()) continue;
        for (const Author& author : submission.authors) {
            rows.push_back(
                {.id = author.id,
                 .name = author.name,
                 .submission = &submission,
                 .student = index != nullptr ? index->student(submission, author) : nullptr});
        }
    }
    return rows;
}

// A student with two submissions is given neither, until the instructor picks one.
void add_roster(std::vector<Row>& rows, const Roster& roster) {
    std::map<const Student*, std::vector<Row*>> claims;
    for (Row& row : rows) claims[row.student].push_back(&row);

    std::vector<Row> added;
    for (const Student& student : roster.students) {
        const std::vector<Row*>& claimants = claims[&student];
        const std::string name = student.name.empty() ? "Participant " + student.id : student.name;
        if (claimants.size() == 1) {
            claimants[0]->name = name;
            continue;
        }
        Row& row = added.emplace_back(Row{.id = student.id, .name = name, .student = &student});
        for (Row* claimant : claimants) {
            row.rivals.push_back(claimant->submission->id);
            claimant->id = claimant->submission->id;
            claimant->name = name;
            claimant->student = nullptr;
        }
    }
    // In front, so that a student of the roster keeps an id that somebody else has too.
    rows.insert(rows.begin(), added.begin(), added.end());
    std::stable_partition(rows.begin(), rows.end(),
                          [](const Row& row) { return row.student != nullptr; });
}

void make_ids_differ(std::vector<Row>& rows) {
    std::set<std::string> taken;
    for (Row& row : rows) {
        const std::string id = row.id;
        for (int copy = 2; !taken.insert(row.id).second; ++copy)
            row.id = fmt::format("{} ({})", id, copy);
    }
    // Numbers go by value, so that 99 comes before 100.
    const auto key = [](const Row& row) {
        return std::tuple(is_digits(row.id) ? row.id.size() : SIZE_MAX, lower_case(row.id), row.id);
    };
    std::sort(rows.begin(), rows.end(),
              [&](const Row& a, const Row& b) { return key(a) < key(b); });
}

// Spreadsheets drop leading zeros, and an id copied from grades.csv may have its guard on.
bool is_id_spelled(const std::string& id, const std::string& typed) {
    if (lower_case(inert(id)) == lower_case(typed) || lower_case(id) == lower_case(typed))
        return true;
    return is_digits(id) && id.ends_with(typed) &&
           id.find_first_not_of('0') >= id.size() - typed.size();
}

std::vector<Row*> rows_called(std::vector<Row>& rows, const std::string& id,
                              const RosterIndex* index) {
    const auto all = [&](const auto& fits) {
        std::vector<Row*> found;
        for (Row& row : rows) {
            if (fits(row)) found.push_back(&row);
        }
        return found;
    };
    std::vector<Row*> found = all([&](const Row& row) { return row.id == id; });
    if (!found.empty()) return found;
    found =
        all([&](const Row& row) { return row.submission != nullptr && row.submission->id == id; });
    if (!found.empty()) return found;
    const Student* student = index != nullptr ? index->known_as(id) : nullptr;
    found = all([&](const Row& row) {
        return is_id_spelled(row.id, id) || (student != nullptr && row.student == student);
    });
    return found.size() == 1 ? found : std::vector<Row*>{};
}

const Submission* submission_called(std::vector<Row>& rows, const Download& download,
                                    const Override& decision, const RosterIndex* index) {
    for (const Row* row : rows_called(rows, decision.submission, index)) {
        if (row->submission != nullptr) return row->submission;
    }
    for (const Submission& submission : download.submissions) {
        if (submission.id == decision.submission) return &submission;
    }
    throw InputError(
        fmt::format("{}: there is no submission '{}'", decision.place, decision.submission));
}

void attach_decision(Row& row, const Override& decision) {
    if (!row.decision.place.empty()) {
        throw InputError(fmt::format("{}: {} already has a row, at {}; make them one",
                                     decision.place, row.id, row.decision.place));
    }
    row.decision = decision;
    for (const std::string& file : decision.files) {
        const auto chosen = row.submission != nullptr ? row.submission->chosen : Cells{};
        if (std::find(chosen.begin(), chosen.end(), file) != chosen.end()) continue;
        throw InputError(
            fmt::format("{}: the submission of {} has no source file '{}'; copy the path "
                        "from the notes in grades.csv",
                        decision.place, row.id, file));
    }
}

void apply_decisions(std::vector<Row>& rows, const Download& download,
                     const std::vector<Override>& decisions, const RosterIndex* index) {
    for (const Override& decision : decisions) {
        const std::vector<Row*> named = rows_called(rows, decision.id, index);
        if (named.empty()) {
            throw InputError(fmt::format(
                "{}: no student has the id '{}'; use an id from grades.csv{}", decision.place,
                decision.id,
                index != nullptr ? "" : ", and --roster for students who handed in nothing"));
        }
        for (Row* row : named) {
            if (!decision.submission.empty()) {
                row->submission = submission_called(rows, download, decision, index);
                row->rivals.clear();
            }
            attach_decision(*row, decision);
        }
    }
}

void mark_off_roster(std::vector<Row>& rows, const Download& download, const Roster& roster) {
    std::set<const Submission*> claimed;
    bool any_match = false;
    for (const Row& row : rows) {
        if (row.student == nullptr) continue;
        if (!row.decision.submission.empty()) claimed.insert(row.submission);
        any_match |= row.submission != nullptr || !row.rivals.empty();
    }
    for (Row& row : rows)
        row.off_roster = row.student == nullptr && !claimed.contains(row.submission);
    if (any_match) return;
    const Submission& first = download.submissions.front();
    throw InputError(fmt::format(
        "no submission belongs to anybody in {}: the first is from '{}', and the roster starts "
        "with "
        "'{}'. {}",
        roster.csv.file, first.authors[0].id, roster.students[0].id,
        first.anonymous ? "Anonymous submissions cannot be matched; grade without --roster."
                        : "Take both from the same assignment of the same LMS."));
}

}  // namespace

std::vector<Row> enrol(const Download& download, const Roster* roster,
                       const std::vector<Override>& decisions) {
    const auto index = roster != nullptr ? std::make_unique<RosterIndex>(*roster) : nullptr;
    std::vector<Row> rows = rows_of_authors(download, index.get());
    if (roster != nullptr) add_roster(rows, *roster);
    make_ids_differ(rows);
    apply_decisions(rows, download, decisions, index.get());
    if (roster != nullptr) mark_off_roster(rows, download, *roster);

    std::vector<std::string> ids(rows.size());
    std::transform(rows.begin(), rows.end(), ids.begin(), [](const Row& row) { return row.id; });
    const std::vector<std::string> stems = file_stems(ids);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].stem = stems[i];
    return rows;
}

}  // namespace motes::grading
