// A compiler's output, cut down to what a student can act on.
#pragma once

#include <string>
#include <vector>

#include "autograder/syntax/braces.hpp"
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
    bool is_plain = false;            ///< Motes wrote it, so it needs no explaining.
};

/// The errors or the warnings about `sources` in the `output` of GCC or Clang, or in a shader's log
/// that has been through gl::readable_log.
std::vector<CompilerMessage> compiler_errors(const std::string& output, const Sources& sources);
std::vector<CompilerMessage> compiler_warnings(const std::string& output, const Sources& sources);

SourcePlace place_at(const std::string& file, const std::string& source, std::size_t offset);
CompilerMessage brace_error(const syntax::BraceFault& fault, const std::string& file,
                            const std::string& source);

/// The first few, each led by its file and line, and followed by that line and any plain words.
/// `header` declares the tasks.
std::string messages_text(const std::vector<CompilerMessage>& messages, const Sources& sources,
                          const std::string& header = "");

/// Likewise for a shader's log. Any other text comes back as it is.
std::string shader_errors_text(const std::string& log, const Sources& sources);

/// As GCC quotes one: "   14 | return x;"
std::string quoted_line(const std::string& source, int line);

/// `text` with GLM's long type names spelled as the course spells them.
std::string with_short_types(std::string text);

}  // namespace motes
