// Finding a function in C++ or GLSL text. It serves messages only: no grade depends on it.
#pragma once

#include <optional>
#include <string>

namespace motes {

struct Definition {
    int line = 0;
    std::size_t begin = 0;  ///< Offsets of its name and of the end of its body.
    std::size_t end = 0;
};

std::optional<Definition> find_definition(const std::string& source, const std::string& function);

/// The declaration of `function` in `header`, on one line, or "".
std::string find_declaration(const std::string& header, const std::string& function);

/// Whether two texts differ in nothing but comments and spacing.
bool same_code(const std::string& a, const std::string& b);

}  // namespace motes
