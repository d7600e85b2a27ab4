// A failing case as a picture, going by the shapes of its quantities alone.
#pragma once

#include "autograder/mark/result.hpp"
#include "framework/picture.hpp"

namespace motes {

/// Vectors become points or arrows, lists of them paths or clouds, and lists of numbers plots.
/// Images stand beside their difference. The numbers are also given in tables.
Picture failure_picture(const FailingCase& failure);

}  // namespace motes
