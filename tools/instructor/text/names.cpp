#include "tools/instructor/text/names.hpp"

#include <algorithm>
#include <cwctype>
#include <map>

#include "autograder/text/digest.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "tools/archive/utf8_locale.hpp"

namespace motes::grading {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::u32string code_points(std::string_view utf8) {
    std::u32string points;
    for (const char next : utf8) {
        const auto byte = static_cast<unsigned char>(next);
        if (continues_character(next) && !points.empty()) {
            points.back() = (points.back() << 6U) | (byte & 0x3FU);
        } else {
            const char32_t payload = byte < 0x80   ? 0x7F
                                     : byte < 0xE0 ? 0x1F
                                     : byte < 0xF0 ? 0xF
                                                   : 7;
            points.push_back(byte & payload);
        }
    }
    return points;
}

// Equal for names that a Mac or Windows disk could take for one. An accented letter has two
// spellings there, so all accented Latin letters count as the same.
std::u32string as_a_disk_sees(std::string_view name) {
    std::u32string seen;
    for (const char32_t point : code_points(name)) {
        const bool accent = point >= 0x300 && point < 0x370;
        const bool accented = (point >= 0xC0 && point < 0x250) || (point >> 8U) == 0x1E;
        if (accent && !seen.empty()) seen.pop_back();
        seen += accent || accented ? U'?' : static_cast<char32_t>(std::towlower(point));
    }
    return seen;
}

bool is_windows_device(const std::string& stem) {
    const std::string name = lower_case(stem.substr(0, stem.find('.')));
    const bool port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt"));
    return (port && is_digits(name.substr(3))) || name == "con" || name == "prn" || name == "aux" ||
           name == "nul";
}

std::string cleaned_stem(const std::string& id) {
    std::size_t length = std::min<std::size_t>(id.size(), 120);
    while (length > 0 && continues_character(id[length])) --length;
    std::string stem = id.substr(0, length);
    // The tilde is kept for the digest, so that no id can imitate another's stem.
    constexpr std::string_view forbidden = R"(/\:*?"<>|~)";
    for (char& letter : stem) {
        const bool control = static_cast<unsigned char>(letter) < ' ';
        if (control || forbidden.find(letter) != std::string_view::npos) letter = '_';
    }
    if (stem.empty() || is_windows_device(stem)) stem.insert(0, "_");
    if (stem.front() == '.' || stem.front() == '-') stem.front() = '_';
    if (stem.back() == '.' || stem.back() == ' ') stem.back() = '_';
    return stem;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lowered;
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string one_line(std::string_view bytes) {
    return replace_all(replace_all(printable(decode_text(bytes), 400), "\n", " "), "\t", " ");
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::vector<std::string> file_stems(const std::vector<std::string>& ids) {
    const Utf8Locale for_lower_case;
    std::map<std::u32string, int> uses;
    for (const std::string& id : ids) ++uses[as_a_disk_sees(id)];
    std::vector<std::string> stems;
    for (const std::string& id : ids) {
        stems.push_back(cleaned_stem(id));
        if (stems.back() != id || uses[as_a_disk_sees(id)] > 1) {
            stems.back() += "~" + Digest().add(id).hex();
        }
    }
    return stems;
}

}  // namespace motes::grading
