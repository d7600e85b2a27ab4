#include "tools/instructor/gradebook/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "autograder/mark/result.hpp"
#include "autograder/text/strings.hpp"

namespace motes::grading {
namespace {

std::string points_cell(std::optional<double> points) {
    return points ? points_text(*points) : "";
}

// Always with a point, which both LMSs read, and never rounded past the maximum.
std::string scaled_cell(double score, double max_score, const Roster& roster) {
    const double share = max_score > 0 ? score / max_score : 0;
    const double hundredths = std::round(share * roster.points * 100 + 1e-9);
    return fmt::format("{:.2f}",
                       std::min(hundredths, std::floor(roster.points * 100 + 1e-9)) / 100);
}

std::string canvas_upload(const Roster& roster, const std::vector<Row>& rows, double max_score) {
    const CsvFile& csv = roster.csv;
    std::string text = csv_line({"Student", "ID", "SIS User ID", "SIS Login ID", "Section",
                                 csv.header[roster.grade_column]}) +
                       csv_line({"    Points Possible", "", "", "", "", roster.points_cell});
    for (const Row& row : rows) {
        if (!row.grade.uploads) continue;
        const auto copied = [&](const char* name) {
            return inert(row.student->record[csv.column(name)]);
        };
        const std::optional<double> score = row.grade.score;
        text += csv_line({inert(row.student->name), row.student->id, copied("SIS User ID"),
                          copied("SIS Login ID"), copied("Section"),
                          score ? scaled_cell(*score, max_score, roster) : "EX"});
    }
    return text;
}

std::string moodle_upload(const Roster& roster, const std::vector<Row>& rows, double max_score) {
    const CsvFile& csv = roster.csv;
    Cells header;
    for (std::size_t i = 0; i < csv.header.cells.size(); ++i) header.push_back(csv.header[i]);
    for (const char* exact :
         {"Identifier", "Grade", "Last modified (grade)", "Feedback comments"}) {
        if (const auto column = csv.column(exact)) header[*column] = exact;
    }
    std::string text = csv_line(header);
    for (const Row& row : rows) {
        const std::optional<double> score = row.grade.score;
        if (!row.grade.uploads || !score) continue;  // A worksheet cannot excuse.
        const Record& record = row.student->record;
        Cells cells;
        for (std::size_t i = 0; i < header.size(); ++i) {
            // Moodle replaces the stored comment with this cell, so it goes back as it came.
            const bool is_comment = header[i] == "Feedback comments";
            cells.push_back(is_comment ? record.cells[i] : inert(record[i]));
        }
        cells[roster.grade_column] = scaled_cell(*score, max_score, roster);
        text += csv_line(cells);
    }
    return text;
}

}  // namespace

double points_available(const Assignment& assignment) {
    double points = 0;
    for (const Task& task : assignment.tasks) points += task.optional ? 0 : task.points;
    return points;
}

std::string grades_csv(const Assignment& assignment, const std::vector<Row>& rows) {
    Cells header = {"id", "name", "score", "max_score", "status", "late", "penalty", "earned"};
    for (const Task& task : assignment.tasks) header.push_back(task.id);
    header.insert(header.end(), {"submission", "feedback", "notes"});
    std::string text = csv_line(header);
    for (const Row& row : rows) {
        const Grade& grade = row.grade;
        Cells cells = {inert(row.id),
                       inert(row.name),
                       points_cell(grade.score),
                       points_text(points_available(assignment)),
                       grade.status,
                       grade.late,
                       grade.penalty > 0 ? points_text(grade.penalty) : "",
                       points_cell(grade.earned)};
        for (const double score : grade.task_scores) cells.push_back(points_text(score));
        cells.resize(header.size() - 3);
        const bool handed_in = row.submission != nullptr;
        cells.insert(cells.end(), {handed_in ? inert(row.submission->id) : "",
                                   handed_in ? "feedback/" + row.stem + ".html" : "",
                                   inert(join(grade.notes, " "))});
        text += csv_line(cells);
    }
    return text;
}

std::string upload_csv(const Roster& roster, const std::vector<Row>& rows, double max_score) {
    return (roster.lms == Origin::canvas ? canvas_upload : moodle_upload)(roster, rows, max_score);
}

}  // namespace motes::grading
