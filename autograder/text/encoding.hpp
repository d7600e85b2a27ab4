// Bytes from users, made safe to read and to show.
#pragma once

#include <string>
#include <string_view>

namespace motes {

/// UTF-8 with LF line ends, from a file as any editor saves it: with a byte-order mark, CRLF or
/// CR, as UTF-16, or as Windows-1252.
std::string decode_text(std::string_view bytes);

/// Valid UTF-8 of about `limit` bytes at most, in which every control character but newline and
/// tab is spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view bytes, std::size_t limit = 4000);

}  // namespace motes
