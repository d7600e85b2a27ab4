// OpenGL refuses a bad call in silence. This turns the refusal into words.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace motes::gl {

struct [[gnu::visibility("default")]] CallError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs `work`. If OpenGL refuses a call in it, throws CallError, which names `part` and, where
/// the driver tells, the call and its reason.
void checked(const std::string& part, const std::function<void()>& work);

}  // namespace motes::gl
