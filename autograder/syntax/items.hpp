// A file cut into its declarations, going by braces and semicolons alone. Whatever is inside one,
// right or wrong, it has the same extent.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "autograder/syntax/tokens.hpp"

namespace motes::syntax {

using Tokens = std::span<const Token>;

struct Item {
    enum class Kind { function, type, variable, other };

    Tokens tokens;      ///< Never empty.
    std::string scope;  ///< The namespaces round it, such as "motes::forces".
    Kind kind = Kind::other;
    std::string name;
    Tokens body;  ///< With the braces. Empty unless it defines a function or a type.

    Span span() const { return {tokens.front().span.begin, tokens.back().span.end}; }
    Tokens head() const { return body.empty() ? tokens : Tokens(tokens.data(), body.data()); }
};

/// The items of a file, or of the inside of a struct. They refer to `tokens`.
std::vector<Item> read_items(Tokens tokens);

/// The first of `tokens` that is `text`, from `from` on, or else their number.
std::size_t first_index(Tokens tokens, std::string_view text, std::size_t from = 0);

inline bool has_token(Tokens tokens, std::string_view text) {
    return first_index(tokens, text) < tokens.size();
}

/// The bracket or brace that closes the one at `open`, or else the number of `tokens`.
std::size_t closing_index(Tokens tokens, std::size_t open);

/// How many tokens of `namespace a::b {` or `extern "C" {` start `tokens`, or 0.
std::size_t namespace_opening(Tokens tokens);

}  // namespace motes::syntax
