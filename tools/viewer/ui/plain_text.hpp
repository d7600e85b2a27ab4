// A lecture's Markdown, for a screen that cannot typeset.
#pragma once

#include <string>

namespace motes {

/// Drops emphasis and links, joins the lines of each paragraph, and spells the mathematics
/// between dollar signs in Unicode.
std::string plain_text(const std::string& markdown);

}  // namespace motes
