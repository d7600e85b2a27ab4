#include "tools/instructor/site/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "autograder/course/starters.hpp"
#include "autograder/mark/result.hpp"
#include "autograder/platform/process.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "framework/parallel.hpp"
#include "tools/instructor/site/figures.hpp"
#include "tools/markdown/lecture.hpp"
#include "tools/markdown/markdown.hpp"

namespace motes {
namespace {

namespace fs = std::filesystem;

constexpr const char* site_marker = ".motes-site";
/// Stands for a link that the site cannot follow; style.css shows it as plain text.
constexpr const char* no_page = "#";

/// Debian's KaTeX. Without it the mathematics is MathML, whose accents depend on the reader's
/// fonts.
constexpr const char* katex_folder = "/usr/share/javascript/katex";

bool has_katex() {
    return exists(fs::path(katex_folder) / "katex.min.js");
}

void copy_katex(const fs::path& site) {
    for (const char* file : {"katex.min.js", "katex.min.css"}) {
        write_file(site / "katex" / file, read_file(fs::path(katex_folder) / file));
    }
    for (const auto& font : fs::directory_iterator(fs::path(katex_folder) / "fonts")) {
        if (font.path().extension() != ".woff2") continue;
        write_file(site / "katex/fonts" / font.path().filename(), read_file(font.path()));
    }
}

struct Page {
    fs::path source;  ///< Within the course, which is how other pages link to it.
    std::string markdown;
    std::string section;  ///< The assignment that it belongs to, if any.
};

std::string html_text(const std::string& text) {
    return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

fs::path page_file(fs::path source) {
    if (source.filename() == "README.md") return source.replace_filename("index.html");
    return source.extension() == ".md" ? source.replace_extension("html") : source.concat(".html");
}

std::string points_table(const Assignment& assignment) {
    std::string table = fmt::format("\n## Points\n\n| {} | Points |\n|---|--:|\n",
                                    assignment.is_project() ? "Milestone" : "Task");
    for (const Task& task : assignment.tasks) {
        table += fmt::format("| `{}`{} | {} |\n", task.id, task.optional ? " (optional)" : "",
                             points_text(task.points));
    }
    for (const HandTask& task : assignment.hand_tasks) {
        table += fmt::format("| `{}`, marked by a person{} | {} |\n", task.id,
                             task.optional ? " (optional)" : "", points_text(task.points));
    }
    return table;
}

class SiteWriter {
public:
    SiteWriter(const Course& course, const std::vector<Assignment>& assignments,
               const fs::path& folder)
        : course_(course), assignments_(assignments), folder_(folder), figures_(course, folder) {}

    void write() {
        for (const Assignment& assignment : assignments_) gather(assignment);
        for (const char* guide : {"docs/primer.md", "docs/sketches.md", "docs/students.md"}) {
            if (exists(course_.root / guide)) pages_.push_back({guide, read(guide)});
        }
        for (Page& page : pages_) page.markdown = illustrated(page);
        pages_.push_back({"README.md", index()});
        figures_.make();
        parallel_for(
            pages_.size(), [this](std::size_t i) { typeset(pages_[i]); }, 1);
        write_file(folder_ / "style.css", read("tools/instructor/site/theme/style.css"));
        if (has_katex()) copy_katex(folder_);
    }

private:
    std::string read(const fs::path& source) const {
        return decode_text(read_file(course_.root / source));
    }

    void gather(const Assignment& assignment) {
        const fs::path folder = assignment.folder().lexically_relative(course_.root);
        pages_.push_back({assignment.lecture(""), read(assignment.lecture("")), assignment.id});
        pages_.push_back({folder / "README.md",
                          read(folder / "README.md") + points_table(assignment), assignment.id});
        if (!assignment.is_checked()) return;
        const auto add_listing = [&](const fs::path& source, const std::string& code) {
            pages_.push_back({source,
                              fmt::format("# {}\n\n````{}\n{}````\n", source.filename().string(),
                                          source.string().ends_with("pp") ? "cpp" : "glsl", code),
                              assignment.id});
        };
        add_listing(folder / (assignment.name() + ".hpp"),
                    read(folder / (assignment.name() + ".hpp")));
        // The generated starters, never the files on disk, in which somebody may have solved a
        // task.
        for (const auto& [file, code] : starter_sources(assignment)) {
            add_listing(assignment.student_path(file).lexically_relative(course_.root), code);
        }
    }

    std::string relinked(const Page& page, const std::string& target) const {
        if (target.starts_with('#')) return target;
        const std::size_t hash = std::min(target.find('#'), target.size());
        const fs::path source =
            (page.source.parent_path() / target.substr(0, hash)).lexically_normal();
        const auto is_it = [&](const Page& other) { return other.source == source; };
        if (std::none_of(pages_.begin(), pages_.end(), is_it)) return no_page;
        return page_file(source).lexically_relative(page.source.parent_path()).string() +
               target.substr(hash);
    }

    std::string illustrated(const Page& page) {
        const bool is_lecture = page.source.parent_path() == "lectures";
        bool wants_animation = find_program("ffmpeg").has_value();
        const auto [blocks, links] = read_markdown(page.markdown);
        std::vector<TextEdit> edits;
        for (const MarkdownBlock& block : blocks) {
            if (!is_lecture || block.kind != MarkdownBlock::Kind::code) continue;
            edits.push_back({block.end, block.end});
            for (const std::vector<std::string>& command : commands_in(block.text)) {
                if (command.size() < 2 || (command[0] != "demo" && command[0] != "sketch"))
                    continue;
                edits.back().text += figure(command, std::exchange(wants_animation, false));
            }
        }
        for (const MarkdownLink& link : links) {
            edits.push_back({link.text_end, link.end,
                             fmt::format(R"md(](<{}> "{}"))md", relinked(page, link.target),
                                         replace_all(link.title, "\"", "&quot;"))});
        }
        return with_edits(page.markdown, edits);
    }

    std::string figure(const std::vector<std::string>& command, bool moving) {
        if (std::count(command.begin(), command.end(), "--csv") > 0) {
            const std::string file = figures_.order(command, Figures::Kind::table);
            figures_.make();
            return '\n' + markdown_table(read_file(folder_ / file)) + '\n';
        }
        const std::string caption = html_text(join({command.begin() + 1, command.end()}, " "));
        const std::string picture = "../" + figures_.order(command, Figures::Kind::picture);
        const std::string video =
            moving
                ? fmt::format(
                      R"(<video src="../{}" poster="{}" controls loop muted playsinline preload="none"></video>)",
                      figures_.order(command, Figures::Kind::animation), picture)
                : "";
        return fmt::format(
            "\n<figure>{}<img src=\"{}\" width=\"1280\" height=\"720\" alt=\"The demo {}\">"
            "<figcaption>{}</figcaption></figure>\n\n",
            video, picture, caption, caption);
    }

    std::string index() {
        std::string cards;
        for (const Assignment& assignment : assignments_) {
            std::vector<std::vector<std::string>> shown{{"demo", assignment.id}};
            if (!assignment.is_checked()) {
                shown = fenced_commands(read(assignment.lecture("")));
                std::erase_if(shown, [](const auto& words) {
                    return words.size() < 2 || words[0] != "sketch";
                });
            }
            const std::string picture =
                shown.empty() ? ""
                              : fmt::format(R"(<img src="{}" alt="">)",
                                            figures_.order(shown[0], Figures::Kind::thumbnail));
            cards += fmt::format(
                "<div class=\"card\"><a href=\"lectures/{0}.html\">{1}<b>{2} {3}</b></a>"
                "<a href=\"assignments/{0}/index.html\">{4}</a></div>\n",
                assignment.id, picture, assignment.number(), html_text(assignment.title),
                assignment.is_project()
                    ? "The project"
                    : fmt::format("Assignment: {} tasks",
                                  assignment.tasks.size() + assignment.hand_tasks.size()));
        }
        const Page front{"./README.md", read("tools/instructor/site/theme/front.md")};
        return illustrated(front) + "\n<div class=\"cards\">\n" + cards + "</div>\n";
    }

    std::string navigation(const Page& page, const std::string& top) const {
        std::string links;
        for (const Assignment& assignment : assignments_) {
            links += fmt::format(R"(<a href="{}lectures/{}.html" title="{}"{}>{}</a>)", top,
                                 assignment.id, html_text(assignment.title),
                                 assignment.id == page.section ? " aria-current=\"true\"" : "",
                                 assignment.number());
        }
        return links;
    }

    void typeset(const Page& page) const {
        std::string top;
        for (fs::path above = page.source.parent_path(); !above.empty();
             above = above.parent_path())
            top += "../";
        const ScratchFolder scratch;
        write_file(scratch / "page.md", page.markdown);
        const std::string heading = page.markdown.substr(0, page.markdown.find('\n'));
        const std::string title(
            trim(heading.substr(std::min(heading.find_first_not_of('#'), heading.size()))));
        const Finished finished =
            run({{"pandoc", scratch / "page.md", "--from", "gfm+tex_math_dollars", "--to", "html5",
                  has_katex() ? "--katex" : "--mathml", "--fail-if-warnings", "--template",
                  course_.root / "tools/instructor/site/theme/page.html", "--variable",
                  "pagetitle=" + html_text(title), "--variable", "top=./" + top, "--variable",
                  "links=" + navigation(page, top)}});
        if (!finished.succeeded()) {
            throw InputError(fmt::format("pandoc cannot typeset {}:\n{}", page.source.string(),
                                         finished.errors));
        }
        write_file(folder_ / page_file(page.source), finished.output);
    }

    const Course& course_;
    const std::vector<Assignment>& assignments_;
    fs::path folder_;
    Figures figures_;
    std::vector<Page> pages_;
};

}  // namespace

void write_site(const Course& course, const std::vector<Assignment>& assignments,
                const fs::path& folder) {
    if (!find_program("pandoc")) throw SetupError("the site needs pandoc, which is not installed");
    if (exists(folder) &&
        !(is_directory(folder) && (is_empty(folder) || exists(folder / site_marker)))) {
        throw InputError(
            fmt::format("{} holds something other than an earlier site; choose another folder",
                        folder.string()));
    }
    if (!find_program("ffmpeg"))
        fmt::print(stderr, "ffmpeg is not installed, so the site gets no animations.\n");
    write_file(folder / site_marker, "format = 1\n");
    // Pages of an earlier run would otherwise linger, for lectures that are no longer chosen.
    for (const char* made : {"assignments", "docs", "figures", "lectures", "starter_shaders"})
        remove_all(folder / made);
    SiteWriter(course, assignments, absolute(folder)).write();
}

}  // namespace motes
