// A compiler's output, cut down to what a student can act on.
#pragma once

#include <string>
#include <vector>

#include "framework/module.hpp"

namespace motes {

struct SourcePlace {
    std::string file;
    int line = 0;
    int column = 0;  ///< 0 if the compiler gave none.
};

struct CompilerMessage {
    bool is_error = false;
    std::string text;  ///< What follows "error: " or "warning: ".
    /// Never empty. The first is the nearest in the student's files, even where the compiler
    /// reported it from deep inside a header. The others use its macro or template.
    std::vector<SourcePlace> places;
    std::vector<std::string> quotes;  ///< The compiler's own quotation, and notes on their files.
};

/// The errors or the warnings about `sources` in the `output` of GCC or Clang, or in a shader's log
/// that has been through gl::readable_log.
std::vector<CompilerMessage> compiler_errors(const std::string& output, const Sources& sources);
std::vector<CompilerMessage> compiler_warnings(const std::string& output, const Sources& sources);

/// The first few, each led by its file and line, and followed by that line.
std::string messages_text(const std::vector<CompilerMessage>& messages, const Sources& sources);

/// `text` with GLM's long type names spelled as the course spells them.
std::string with_short_types(std::string text);

}  // namespace motes
