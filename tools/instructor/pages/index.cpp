#include "tools/instructor/pages/index.hpp"

#include <fmt/format.h>

#include "autograder/text/strings.hpp"
#include "tools/instructor/pages/html.hpp"
#include "tools/instructor/pages/overview.hpp"

namespace motes::grading {
namespace {

std::string student_link(const Row& row) {
    if (row.submission == nullptr) return escaped(row.name);
    return fmt::format(R"(<a href="feedback/{}.html">{}</a>)", url_segment(row.stem),
                       escaped(row.name));
}

std::string source_links(const Row& row) {
    std::vector<std::string> links;
    if (row.submission == nullptr) return "";
    for (const auto& file : row.submission->files) {
        links.push_back(fmt::format(R"(<a href="sources/{}/{}"><code>{}</code></a>)",
                                    url_segment(row.stem), url_segment(file.first),
                                    escaped(file.first)));
    }
    return join(links, " ");
}

std::string index_section(const std::string& title, const std::string& about,
                          const std::string& html) {
    if (html.empty()) return "";
    return fmt::format("<section><h2>{}</h2><p class=\"soft\">{}</p>\n{}</section>\n", title, about,
                       html);
}

std::string finding_html(const Assignment& assignment, const Finding& finding) {
    std::string html;
    if (const std::optional<Hint>& mistake = finding.mistake) {
        html =
            fmt::format("<h3>{} <span class=\"soft\">in <code>{}</code></span></h3><p>{}</p>\n{}",
                        escaped(mistake->id), escaped(finding.task), hint_html(mistake->hint),
                        copy_line("Show", fmt::format("./motes demo {} --mistake {}",
                                                      assignment.number(), mistake->id)));
    } else if (!finding.slips.empty()) {
        html = fmt::format("<h3>{} <span class=\"soft\">in <code>{}</code></span></h3>{}",
                           escaped(finding.slips[0].kind), escaped(finding.task),
                           slips_html(finding.slips));
    } else {
        html = fmt::format(
            "<h3><code>{}</code></h3><pre>{}</pre><p class=\"copy\"><span "
            "class=\"soft\">Example</span> {}</p>\n",
            escaped(finding.task), escaped(finding.message), source_links(*finding.rows[0]));
    }
    std::vector<std::string> links;
    for (const Row* row : finding.rows) links.push_back(student_link(*row));
    // Folded, so that the page can go on a projector without naming anybody.
    return fmt::format(
        "<div class=\"finding\"><div><b>{}</b><span class=\"soft\">{}</span></div>"
        "<div>{}<details><summary>Who</summary>{}</details></div></div>\n",
        links.size(), links.size() == 1 ? "student" : "students", html, join(links, " · "));
}

std::string findings_html(const Assignment& assignment, const std::vector<const Finding*>& ranked) {
    constexpr std::size_t most_open = 6;
    std::string open;
    std::string rest;
    for (std::size_t i = 0; i < ranked.size(); ++i)
        (i < most_open ? open : rest) += finding_html(assignment, *ranked[i]);
    if (rest.empty()) return open;
    return fmt::format("{}<details><summary>{} more</summary>{}</details>", open,
                       ranked.size() - most_open, rest);
}

std::string task_marks(const Assignment& assignment, const std::vector<Status>& statuses) {
    std::string html;
    for (std::size_t i = 0; i < std::min(statuses.size(), assignment.tasks.size()); ++i) {
        const bool passed = statuses[i] == Status::passed;
        const bool idle = statuses[i] == Status::not_started;
        html += fmt::format(R"(<span class="{}" title="{}">{}</span>)",
                            passed ? "good"
                            : idle ? "idle"
                                   : "bad",
                            escaped(assignment.tasks[i].id),
                            passed ? "✓"
                            : idle ? "○"
                                   : "✗");
    }
    return html;
}

std::string status_words(const Row& row) {
    return replace_all(row.grade.status, "_", "&nbsp;");
}

std::string waiting_table(const std::vector<Row>& rows) {
    std::string html;
    for (const Row& row : rows) {
        if (!row.grade.needs_person) continue;
        html += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>\n",
                            student_link(row), escaped(row.id), status_words(row),
                            escaped(join(row.grade.notes, " ")));
    }
    return html.empty()
               ? ""
               : "<table><tr><th>Student</th><th>Id</th><th>Status</th><th>Why</th></tr>\n" + html +
                     "</table>";
}

std::string students_with(const std::string& status, const std::vector<Row>& rows) {
    std::vector<std::string> names;
    for (const Row& row : rows) {
        if (row.grade.status == status) names.push_back(student_link(row));
    }
    return join(names, " · ");
}

std::string class_table(const Assignment& assignment, const std::vector<Row>& rows,
                        const ClassFindings& findings) {
    std::string html =
        "<table><tr><th>Student</th><th>Id</th><th class=\"number\">Score</th><th>Tasks</th>"
        "<th>Status</th><th>Late</th><th>Notes</th></tr>\n";
    for (const Row& row : rows) {
        const auto statuses = findings.statuses.find(&row);
        html += fmt::format(
            "<tr><td>{}</td><td>{}</td><td class=\"number\">{}</td><td class=\"marks\">{}</td>"
            "<td>{}</td><td>{}</td><td class=\"soft\">{}</td></tr>\n",
            student_link(row), escaped(row.id),
            row.grade.score ? points_text(*row.grade.score) : "",
            statuses != findings.statuses.end() ? task_marks(assignment, statuses->second) : "",
            status_words(row), row.grade.late, escaped(join(row.grade.notes, " "), 200));
    }
    return html + "</table>";
}

}  // namespace

std::string index_page(const Assignment& assignment, const std::vector<Row>& rows,
                       const ClassFindings& findings) {
    const std::string body =
        fmt::format(
            "<header><div><p class=\"soft\">Assignment {} · the "
            "class</p><h1>{}</h1></div></header>\n",
            escaped(assignment.number()), escaped(assignment.title)) +
        overview_html(assignment, rows, findings) +
        index_section(
            "Commonest mistakes",
            "Each command shows the mistake beside the right answer, ready for the next lecture.",
            findings_html(assignment, commonest_first(findings.known))) +
        index_section("Commonest slips",
                      "Grouped by the kind of edit that would make the task pass. The code is that "
                      "of the first student listed.",
                      findings_html(assignment, commonest_first(findings.located))) +
        index_section("Unrecognised failures",
                      "Grouped by identical behaviour. A large group is worth adding to the "
                      "assignment's known mistakes.",
                      findings_html(assignment, commonest_first(findings.unrecognised))) +
        index_section(
            "Needs a person",
            "These are left out of the upload until you decide, with <code>--overrides</code>.",
            waiting_table(rows)) +
        index_section("Did not compile",
                      "A slip costs the tasks that it touches, so you may want to look.",
                      students_with("compile_error", rows)) +
        index_section("Handed in nothing", "Their grades are left alone.",
                      students_with("not_submitted", rows)) +
        index_section("Everybody", "Each name leads to that student's feedback.",
                      class_table(assignment, rows, findings));
    return html_page(assignment.id + ": the class", body);
}

}  // namespace motes::grading
