// Mathematics, for a screen that cannot typeset.
#pragma once

#include <string>

namespace motes {

/// Spells `tex` in Unicode, as far as that goes.
std::string spell_tex(const std::string& tex);

}  // namespace motes
