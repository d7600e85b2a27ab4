// The lectures and handouts as a static site that needs no network.
#pragma once

#include <filesystem>
#include <vector>

#include "autograder/course/course.hpp"

namespace motes {

/// Writes index.html and the pages of `assignments` into `folder`, which must be new, empty or an
/// earlier site. A link to a page that is left out becomes plain text.
void write_site(const Course& course, const std::vector<Assignment>& assignments,
                const std::filesystem::path& folder);

}  // namespace motes
