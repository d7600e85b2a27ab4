// Bytes as text, for JSON and web pages.
#pragma once

#include <string>
#include <string_view>

namespace motes {

std::string to_base64(std::string_view bytes);
/// Throws InputError for a character that is not of the alphabet.
std::string from_base64(std::string_view text);

}  // namespace motes
