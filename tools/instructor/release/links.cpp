#include "tools/instructor/release/links.hpp"

#include "autograder/platform/files.hpp"
#include "autograder/text/strings.hpp"
#include "tools/instructor/release/contents.hpp"
#include "tools/student/copy.hpp"

namespace motes::releases {
namespace {

constexpr std::size_t nowhere = std::string::npos;

/// `written` is what follows a link's text: its target, and perhaps a title.
bool link_stays(const std::string& page, std::string_view written, const LinkTest& keep) {
    written = trim(written);
    const bool in_angles = written.starts_with('<');
    if (in_angles) written.remove_prefix(1);
    const std::string target(written.substr(0, written.find_first_of(in_angles ? "#>" : "# \n")));
    if (target.empty() || target.find(':') != nowhere) return true;
    const std::filesystem::path folder = std::filesystem::path(page).parent_path();
    std::string path = (folder / replace_all(target, "%20", " ")).lexically_normal();
    if (path.ends_with('/')) path.pop_back();
    return keep(path);
}

/// Removes from `close`, a closing bracket, up to `end`, and also the bracket that it closes.
/// Returns where the text after them now starts.
std::size_t strip_link(std::string& markdown, std::size_t close, std::size_t end) {
    int depth = 0;
    for (std::size_t at = close + 1; at-- > 0;) {
        depth += markdown[at] == ']' ? 1 : markdown[at] == '[' ? -1 : 0;
        if (depth > 0) continue;
        const std::size_t marks = at > 0 && markdown[at - 1] == '!' ? 2 : 1;
        markdown.erase(close, end - close);
        markdown.erase(at + 1 - marks, marks);
        return close - marks;
    }
    return end;
}

/// Links of the form [text][label], with a line "[label]: target" elsewhere.
std::string filter_labelled_links(const std::string& page, std::string markdown,
                                  const LinkTest& keep) {
    for (const std::string& line : split_lines(markdown)) {
        const std::size_t close = line.find("]: ");
        if (!line.starts_with('[') || close == nowhere) continue;
        if (link_stays(page, line.substr(close + 3), keep)) continue;
        markdown.erase(markdown.find(line), line.size());
        const std::string use = ']' + line.substr(0, close + 1);
        for (std::size_t at = markdown.find(use); at != nowhere; at = markdown.find(use, at))
            at = strip_link(markdown, at, at + use.size());
    }
    return markdown;
}

}  // namespace

std::string filter_links(const std::string& page, std::string markdown, const LinkTest& keep) {
    for (std::size_t at = markdown.find("]("); at != nowhere; at = markdown.find("](", at)) {
        const std::size_t end = markdown.find(')', at);
        if (end == nowhere) break;
        const bool stays = link_stays(page, markdown.substr(at + 2, end - at - 2), keep);
        at = stays ? at + 2 : strip_link(markdown, at, end + 1);
    }
    return filter_labelled_links(page, std::move(markdown), keep);
}

Files pictures_shown(const std::filesystem::path& root, const Files& files) {
    Files pictures;
    const auto collect = [&](const std::string& path) {
        if (is_picture(path) && is_releasable_path(path) && is_regular_file(root / path) &&
            link_on_the_way(root, path).empty()) {
            pictures[path] = read_file(root / path);
        }
        return true;
    };
    for (const auto& [page, markdown] : files) {
        if (page.ends_with(".md")) filter_links(page, markdown, collect);
    }
    return pictures;
}

void unlink_absent(const std::filesystem::path& root, Files& files) {
    const auto keep = [&](const std::string& path) {
        const auto inside = files.lower_bound(path + '/');
        if (path == "." || files.contains(path)) return true;
        if (inside != files.end() && inside->first.starts_with(path + '/')) return true;
        // Code and formulas can look like links, as `fields[i](x)` does, but they name no file.
        std::error_code no_path;
        return !path.ends_with(".md") && !exists(root / path, no_path);
    };
    for (auto& [page, markdown] : files) {
        if (page.ends_with(".md")) markdown = filter_links(page, markdown, keep);
    }
}

}  // namespace motes::releases
