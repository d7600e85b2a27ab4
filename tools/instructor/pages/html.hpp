// What the feedback pages and the index have in common.
#pragma once

#include <string>
#include <string_view>

#include "autograder/mark/result.hpp"

namespace motes::grading {

/// Any bytes as text, inside an element or a quoted attribute, cut short after about `limit`.
std::string escaped(std::string_view bytes, std::size_t limit = 4000);

/// The same for an author's hint, in which `this` is code.
std::string hint_html(std::string_view hint);

/// Each slip's line of code with its place marked, and the hints.
std::string slips_html(const std::vector<Slip>& slips);

/// One segment of a relative address.
std::string url_segment(std::string_view name);

/// A whole page that loads nothing and runs nothing. `title` is text, and `body` is HTML.
std::string html_page(const std::string& title, const std::string& body);

/// A label and something to copy, such as a command. Both are text.
std::string copy_line(const std::string& label, const std::string& code);

}  // namespace motes::grading
