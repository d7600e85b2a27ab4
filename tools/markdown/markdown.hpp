// The one reader of Markdown: a page's blocks and links, and where they lie in its source.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace motes {

struct MarkdownBlock {
    enum class Kind { prose, heading, code };

    Kind kind = Kind::prose;
    std::string text;         ///< Without emphasis or links. Only code has more than one line.
    std::size_t end = 0;      ///< Of code, just past its closing fence's line.
    bool is_formula = false;  ///< Of prose, that it is displayed mathematics.
};

/// A link or picture that leads to a file or an anchor, and not to an address.
struct MarkdownLink {
    std::string target;
    std::string title;
    std::size_t begin = 0;  ///< At its "[" or "![".
    std::size_t text_begin = 0;
    std::size_t text_end = 0;
    std::size_t end = 0;
};

struct MarkdownPage {
    std::vector<MarkdownBlock> blocks;
    std::vector<MarkdownLink> links;
};

/// Gives the text for the TeX between dollar signs.
using TexSpeller = std::function<std::string(const std::string&)>;

/// HTML counts as text, and code only where it is fenced.
MarkdownPage read_markdown(const std::string& source, const TexSpeller& spell = {});

struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// The edits may come in any order, and must not overlap.
std::string with_edits(std::string source, std::vector<TextEdit> edits);

}  // namespace motes
