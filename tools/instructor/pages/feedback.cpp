#include "tools/instructor/pages/feedback.hpp"

#include <fmt/format.h>

#include "autograder/report.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "tools/instructor/gradebook/tables.hpp"
#include "tools/instructor/pages/comparison.hpp"
#include "tools/instructor/pages/html.hpp"

namespace motes::grading {
namespace {

std::string feedback_header(const Assignment& assignment, const Row& row) {
    const Grade& grade = row.grade;
    const std::string score =
        grade.score ? fmt::format("{}<small> / {}</small>", points_text(*grade.score),
                                  points_text(points_available(assignment)))
                    : fmt::format("<small>{}</small>",
                                  grade.status == "excused" ? "Excused" : "No score yet");
    return fmt::format(
        "<header><div><p class=\"soft\">Assignment {} · {}</p><h1>{}</h1></div>"
        "<div class=\"score\">{}</div></header>\n",
        escaped(assignment.number()), escaped(assignment.title), escaped(row.name), score);
}

std::string task_strip(const Result& result) {
    std::string html;
    for (const TaskResult& task : result.tasks) {
        if (task.optional || task.max_score <= 0) continue;
        const double share = 100 * task.score / task.max_score;
        html += fmt::format(
            R"(<div class="meter" style="flex:{}" title="{}"><i class="good" style="width:{:.0f}%"></i></div>)",
            points_text(task.max_score), escaped(task.id), share);
    }
    return "<div class=\"strip\">" + html + "</div>\n";
}

std::vector<std::string> remarks_for(const Row& row) {
    const Grade& grade = row.grade;
    std::vector<std::string> remarks = row.submission->notes;
    if (grade.status == "overridden") {
        remarks.push_back("Your instructor set this score" +
                          (grade.earned ? ", in place of the " + points_text(*grade.earned) +
                                              " that your tasks earned."
                                        : "."));
    }
    if (!row.decision.comment.empty()) remarks.push_back(row.decision.comment);
    if (grade.penalty > 0) {
        remarks.push_back(
            fmt::format("This was handed in late: your tasks earned {}, less a penalty of {}.",
                        points_text(grade.earned.value_or(0)), points_text(grade.penalty)));
    }
    if (grade.status == "fault") {
        remarks.emplace_back(grade.score ? "This is the result of an earlier run of the grader. "
                                           "The latest one failed, through no fault of yours."
                                         : "The grader failed, through no fault of yours.");
    }
    if (grade.needs_person) remarks.emplace_back("Your instructor will look at it.");
    return remarks;
}

std::string remarks_section(const Row& row) {
    std::string html;
    for (const std::string& remark : remarks_for(row)) html += "<p>" + escaped(remark) + "</p>\n";
    return html.empty() ? "" : "<section>" + html + "</section>\n";
}

std::string task_heading(const TaskResult& task) {
    const bool passed = task.status == Status::passed;
    const bool idle = task.status == Status::not_started;
    std::vector<std::string> details;
    if (!passed && task.status != Status::failed)
        details.push_back(replace_all(status_name(task.status), "_", " "));
    if (task.optional) details.emplace_back("optional");
    if (!passed && !task.location.empty()) details.push_back(task.location);
    return fmt::format(
        "<h2 class=\"head\"><span class=\"{}\">{}</span><code>{}</code>"
        "<span class=\"soft\">{}</span><span>{} / {}</span></h2>\n",
        passed ? "good"
        : idle ? "idle"
               : "bad",
        passed ? "✓"
        : idle ? "○"
               : "✗",
        escaped(task.id), escaped(join(details, " · ")), points_text(task.score),
        points_text(task.max_score));
}

std::string folded(const std::string& title, const std::string& text) {
    if (text.empty()) return "";
    return fmt::format("<details><summary>{}</summary><pre>{}</pre></details>\n", title,
                       escaped(text));
}

std::string task_words(const Assignment& assignment, const TaskResult& task) {
    std::string html;
    if (task.mistake) html += "<p class=\"hint\">" + hint_html(task.mistake->hint) + "</p>\n";
    if (!task.message.empty()) html += "<pre>" + escaped(task.message) + "</pre>\n";
    if (!task.slips.empty())
        html += "<p>" + slips_heading(task) + "</p>\n" + slips_html(task.slips);
    if (!task.trace.empty()) html += "<pre>" + escaped(task.trace) + "</pre>\n";
    html += folded("What your code printed", task.printed);
    const std::string& lecture = task.mistake ? task.mistake->lecture : task.lecture;
    if (!lecture.empty() && task.status == Status::failed) html += copy_line("Read", lecture);
    if (task.replay) {
        html += copy_line("See", task.replay->command(assignment.number()));
    } else if (task.failure && task.status == Status::failed) {
        html += copy_line(
            "See", fmt::format("./motes demo {} --failure {}", assignment.number(), task.id));
    } else if (task.failure) {
        html += copy_line(
            "Try", fmt::format("./motes check {} --debug --task {}", assignment.number(), task.id));
    }
    return html;
}

// Pictures are the one part of a page that is not cut short, so together they have an allowance.
std::string task_details(const Assignment& assignment, const TaskResult& task,
                         std::size_t page_size) {
    constexpr std::size_t room_for_pictures = 600'000;
    std::string pictures = task.failure ? comparison_html(*task.failure) : "";
    if (!pictures.empty() && page_size + pictures.size() > room_for_pictures) {
        pictures = "<p class=\"soft\">This page has no room for more pictures.</p>";
    }
    return "<div class=\"case\"><div>" + task_words(assignment, task) + "</div>" + pictures +
           "</div>\n";
}

std::string task_sections(const Assignment& assignment, const Result& result) {
    std::string html;
    std::string errors_shown;
    for (const TaskResult& task : result.tasks) {
        // The tasks that one error costs all carry it.
        const bool broken = task.status == Status::compile_error;
        const bool brief =
            task.status == Status::passed || (broken && task.message == errors_shown);
        if (broken) errors_shown = task.message;
        html += "<section>" + task_heading(task) +
                (brief ? "" : task_details(assignment, task, html.size())) + "</section>\n";
    }
    if (result.warnings.empty()) return html;
    return html + "<section>" + folded("The compiler's warnings", result.warnings) + "</section>\n";
}

}  // namespace

std::string feedback_page(const Assignment& assignment, const Row& row,
                          const std::optional<Result>& result) {
    std::string body = feedback_header(assignment, row);
    if (result) body += task_strip(*result);
    body += remarks_section(row);
    if (result) body += task_sections(assignment, *result);
    return html_page(assignment.id + ": " + row.name, body);
}

std::string feedback_text(const Assignment& assignment, const Row& row,
                          const std::optional<Result>& result) {
    const std::optional<double> score = row.grade.score;
    std::string text = fmt::format("Feedback on {}, for {}\n{}\n", assignment.id, row.name,
                                   score ? fmt::format("Score: {} / {}", points_text(*score),
                                                       points_text(points_available(assignment)))
                                   : row.grade.status == "excused" ? "Excused"
                                                                   : "No score yet");
    for (const std::string& remark : remarks_for(row)) text += wrap(printable(remark), 80) + "\n";
    return result ? text + "\n" + report(*result) : text;
}

}  // namespace motes::grading
