#include "autograder/text/base64.hpp"

#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned waiting = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (waiting += 8; waiting >= 6; waiting -= 6) {
            text += base64_digits[(bits >> (waiting - 6)) & 63U];
        }
    }
    if (waiting > 0) text += base64_digits[(bits << (6 - waiting)) & 63U];
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string from_base64(std::string_view text) {
    while (text.ends_with('=')) text.remove_suffix(1);
    std::string bytes;
    std::size_t bits = 0;
    unsigned waiting = 0;
    for (const char digit : text) {
        const std::size_t value = base64_digits.find(digit);
        if (value == std::string_view::npos) throw InputError("this is not base64 text");
        bits = bits << 6U | value;
        waiting += 6;
        if (waiting >= 8) bytes += static_cast<char>(bits >> (waiting -= 8));
    }
    return bytes;
}

}  // namespace motes
