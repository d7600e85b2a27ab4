// A list of words as one text. fmt::join would do, but its headers slow a student's first build.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace motes {

inline std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator) += part;
    return text;
}

}  // namespace motes
