// Finding the links and fenced blocks in a page of Markdown.
#pragma once

#include <functional>
#include <string>

namespace motes {

/// Copies `markdown`. Each link's target goes through `on_link`, and after each fenced block comes
/// whatever `after_block` returns for its code.
std::string rewrite_markdown(const std::string& markdown,
                             const std::function<std::string(const std::string&)>& on_link,
                             const std::function<std::string(const std::string&)>& after_block);

/// Whether a link's target is a file of ours rather than an address.
bool is_local_link(const std::string& target);

}  // namespace motes
