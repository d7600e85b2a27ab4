#include "autograder/text/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "autograder/text/strings.hpp"

namespace motes {
namespace {

unsigned byte_at(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
}

void append_utf8(std::string& text, unsigned code) {
    const unsigned extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<unsigned, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[extra] | code >> (6 * extra));
    for (unsigned i = extra; i > 0; --i) {
        text += static_cast<char>(0x80U | (code >> (6 * (i - 1)) & 0x3FU));
    }
}

struct Character {
    unsigned code = 0;
    std::size_t length = 0;  // 0 if the bytes are not UTF-8
};

Character character_at(std::string_view bytes, std::size_t index) {
    const unsigned lead = byte_at(bytes, index);
    if (lead < 0x80) return {lead, 1};
    if (lead < 0xC2 || lead > 0xF4) return {};
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    unsigned code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        const unsigned next = byte_at(bytes, index + i);
        if ((next & 0xC0U) != 0x80) return {};
        code = code << 6U | (next & 0x3FU);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    if (overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {};
    return {code, length};
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t i) {
        return byte_at(bytes, big_endian ? i : i + 1) << 8U |
               byte_at(bytes, big_endian ? i + 1 : i);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        unsigned code = unit(i);
        if ((code & 0xFC00U) == 0xD800 && (unit(i + 2) & 0xFC00U) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(i) & 0x3FFU));
        }
        append_utf8(text, (code & 0xFFF800U) == 0xD800 ? 0xFFFD : code);
    }
    return text;
}

/// Keeps what is UTF-8, and reads any other byte as Windows-1252.
std::string from_bytes(std::string_view bytes) {
    constexpr std::u16string_view from_0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (std::size_t i = 0; i < bytes.size();) {
        const Character character = character_at(bytes, i);
        const unsigned byte = byte_at(bytes, i);
        const unsigned legacy = byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
        append_utf8(text, character.length > 0 ? character.code : legacy);
        i += std::max<std::size_t>(character.length, 1);
    }
    return text;
}

bool steers_terminal(unsigned code) {
    const bool control =
        (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    // Without a mark, UTF-16 still shows itself: no text has a zero among its first two bytes.
    const bool has_two = bytes.size() >= 2;
    const bool big_endian = bytes.starts_with("\xFE\xFF") || (has_two && bytes[0] == '\0');
    const bool little_endian = bytes.starts_with("\xFF\xFE") || (has_two && bytes[1] == '\0');
    std::string text =
        big_endian || little_endian ? from_utf16(bytes, big_endian) : from_bytes(bytes);
    while (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return replace_all(replace_all(std::move(text), "\r\n", "\n"), "\r", "\n");
}

std::string printable(std::string_view bytes, std::size_t limit) {
    std::string text;
    for (std::size_t i = 0; i < bytes.size();) {
        if (text.size() >= limit) return text + "… (cut short)";
        const Character character = character_at(bytes, i);
        if (character.length == 0 || steers_terminal(character.code)) {
            text += fmt::format("\\x{:02x}", byte_at(bytes, i));
            ++i;
        } else {
            text += bytes.substr(i, character.length);
            i += character.length;
        }
    }
    return text;
}

}  // namespace motes
