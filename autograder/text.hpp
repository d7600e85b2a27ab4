// Text from users, made safe to read and to show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace motes {

/// UTF-8 with LF line ends, from a file as any editor saves it: with a byte-order mark, CRLF or
/// CR, as UTF-16, or as Windows-1252.
std::string decode_text(std::string_view bytes);

/// Valid UTF-8 of about `limit` bytes at most, in which every control character but newline and
/// tab is spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view bytes, std::size_t limit = 4000);

/// A letter, digit or underscore of ASCII.
bool is_word_character(char character);

std::vector<std::string> split_lines(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view trim(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
/// Breaks lines at spaces so that they fit in `width` columns.
std::string wrap(std::string_view text, std::size_t width);
/// `word` as one argument of a shell command that a user will paste.
std::string shell_word(const std::string& word);

/// A hash for cache keys and seeds, the same on every machine. It is not cryptographic.
class Digest {
public:
    /// Adding "ab", "c" differs from adding "a", "bc".
    Digest& add(std::string_view part);
    std::uint64_t value() const { return state_; }
    std::string hex() const;

private:
    std::uint64_t state_ = 0xcbf29ce484222325U;
};

}  // namespace motes
