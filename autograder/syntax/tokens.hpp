// C++ or GLSL text as words, numbers and symbols.
#pragma once

#include <string_view>
#include <vector>

namespace motes::syntax {

/// Offsets into a file's text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view source) const { return source.substr(begin, end - begin); }
    bool holds(Span inner) const { return begin <= inner.begin && inner.end <= end; }
    bool operator==(const Span&) const = default;
};

struct Token {
    enum class Kind { word, number, quoted, symbol, directive, end };

    Kind kind = Kind::end;
    std::string_view text;  ///< A directive is its whole line.
    Span span;
};

/// Takes any bytes, and leaves out comments and what `#if 0` switches off. The last token is an
/// `end`. Each `>` stands alone unless it starts `>=`, since two may close two templates.
std::vector<Token> tokenize(std::string_view source);

/// Counted from 1.
int line_at(std::string_view source, std::size_t offset);

/// Without its newline. Empty, and at the end, if there is no such line.
Span line_span(std::string_view source, int line);

/// Whether two texts differ in nothing but comments and spacing.
bool same_code(std::string_view a, std::string_view b);

}  // namespace motes::syntax
