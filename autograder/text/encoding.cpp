#include "autograder/text/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>

#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

/// Each `unit` of bytes that means nothing in `encoding` becomes U+FFFD.
std::string converted(std::string bytes, const char* encoding, std::size_t unit) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw SetupError(fmt::format("this system's iconv cannot read {}", encoding));
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (iconv(converter, &in, &left, &out, &room) == std::size_t(-1) && left >= unit) {
        out = std::copy_n("\uFFFD", 3, out);
        room -= 3;
        in += unit;
        left -= unit;
    }
    iconv_close(converter);
    return text.substr(0, text.size() - room);
}

struct Character {
    std::string_view bytes;
    int code = -1;  ///< Stays so for a byte that is not UTF-8.
};

Character take_character(std::string_view& rest) {
    Character first;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                         std::ssize(rest), &first.code);
    first.bytes = rest.substr(0, length > 0 ? length : 1);
    rest.remove_prefix(first.bytes.size());
    return first;
}

bool steers_terminal(int code) {
    const bool control =
        (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

// A fixed rule, and no detector: with an accent or two to go by, ICU's and uchardet take one code
// page for another, and would change a name in one roster out of four.
std::string decode_text(std::string_view bytes) {
    // Without a mark, UTF-16 still shows itself: no text has a zero among its first two bytes.
    const std::size_t zero = bytes.size() >= 2 ? bytes.substr(0, 2).find('\0') : 2;
    const bool big_endian = bytes.starts_with("\xFE\xFF") || zero == 0;
    std::string text;
    if (big_endian || bytes.starts_with("\xFF\xFE") || zero == 1) {
        text = converted(std::string(bytes), big_endian ? "UTF-16BE" : "UTF-16LE", 2);
    } else {
        while (!bytes.empty()) {
            const auto [next, code] = take_character(bytes);
            text += code >= 0 ? next : converted(std::string(next), "CP1252", 1);
        }
    }
    while (text.starts_with("\uFEFF")) text.erase(0, 3);
    return replace_all(replace_all(std::move(text), "\r\n", "\n"), "\r", "\n");
}

std::string printable(std::string_view bytes, std::size_t limit) {
    std::string text;
    while (!bytes.empty() && text.size() < limit) {
        const auto [next, code] = take_character(bytes);
        if (code >= 0 && !steers_terminal(code)) {
            text += next;
        } else {
            for (const unsigned char byte : next) text += fmt::format("\\x{:02x}", byte);
        }
    }
    return bytes.empty() ? text : text + "… (cut short)";
}

}  // namespace motes
