#include "tools/instructor/text/times.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>

#include "autograder/text/strings.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

constexpr Seconds one_hour = 3600;
constexpr Seconds one_day = 24 * one_hour;

struct TimeScanner {
    std::string_view rest;
    bool failed = false;

    std::string_view span(std::string_view letters, std::size_t most = std::string_view::npos) {
        const auto taken = rest.substr(0, std::min(most, rest.find_first_not_of(letters)));
        rest.remove_prefix(taken.size());
        return taken;
    }
    bool take(std::string_view letters) { return !span(letters, 1).empty(); }
    int number(std::size_t most_digits, int low, int high) {
        const std::string digits(span("0123456789", most_digits));
        const int value = digits.empty() ? -1 : std::stoi(digits);
        failed |= value < low || value > high;
        return value;
    }
};

std::optional<Seconds> scan_offset(TimeScanner& in) {
    in.span(" ");
    if (in.rest.starts_with("UTC") || in.rest == "Z") {
        in.span("UTCZ");
        if (in.rest.empty()) return 0;
    }
    const int sign = in.take("+") ? 1 : in.take("-") ? -1 : 0;
    if (sign == 0) return std::nullopt;
    const int hours = in.number(2, 0, 14);
    in.take(":");
    return sign * (hours * one_hour + (in.rest.empty() ? 0 : in.number(2, 0, 59) * 60));
}

Seconds unit_length(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, Seconds>, 9> units = {
        {{"seconds", 1},
         {"secs", 1},
         {"minutes", 60},
         {"mins", 60},
         {"hours", one_hour},
         {"hrs", one_hour},
         {"days", one_day},
         {"weeks", 7 * one_day},
         {"years", 365 * one_day}}};
    for (const auto& [name, length] : units) {
        if (!word.empty() && name.starts_with(word)) return length;
    }
    return 0;
}

}  // namespace

std::optional<Seconds> parse_moment(std::string_view text) {
    TimeScanner in{trim(text)};
    std::tm parts{.tm_sec = 59, .tm_min = 59, .tm_hour = 23, .tm_isdst = -1};
    parts.tm_year = in.number(4, 1970, 9999) - 1900;
    in.failed |= !in.take("-/");
    parts.tm_mon = in.number(2, 1, 12) - 1;
    in.failed |= !in.take("-/");
    parts.tm_mday = in.number(2, 1, 31);
    if (!in.span(" Tt").empty()) {
        parts.tm_hour = in.number(2, 0, 23);
        in.failed |= !in.take(":");
        parts.tm_min = in.number(2, 0, 59);
        // A deadline of 23:59 lasts the whole of that minute.
        if (in.take(":")) parts.tm_sec = in.number(2, 0, 59);
        if (in.take(".")) in.span("0123456789");
    }
    const std::optional<Seconds> offset = scan_offset(in);
    if (in.failed || !in.rest.empty()) return std::nullopt;

    const int month = parts.tm_mon;
    const Seconds moment = offset ? timegm(&parts) - *offset : std::mktime(&parts);
    if (parts.tm_mon != month) return std::nullopt;  // Such as 30 February.
    return moment;
}

std::optional<Seconds> parse_duration(std::string_view text) {
    const std::string lowered = lower_case(text);
    TimeScanner in{lowered};
    std::optional<Seconds> total;
    while (!in.rest.empty()) {
        const std::string digits(in.span("0123456789", 9));
        if (digits.empty()) {
            in.rest.remove_prefix(1);
            continue;
        }
        double count = std::stoi(digits);
        if (in.take(".,")) {
            double place = 1;
            for (const char digit : in.span("0123456789")) count += (digit - '0') * (place /= 10);
        }
        in.span(" ");
        const Seconds unit = unit_length(in.span("abcdefghijklmnopqrstuvwxyz"));
        if (unit > 0) total = total.value_or(0) + static_cast<Seconds>(count * unit);
    }
    return total;
}

std::string duration_text(Seconds length) {
    const Seconds minutes = (length + 59) / 60;
    if (minutes < 60) return fmt::format("{} min", minutes);
    if (minutes < 24 * 60) return fmt::format("{} h {} min", minutes / 60, minutes % 60);
    return fmt::format("{} d {} h", minutes / (24 * 60), minutes / 60 % 24);
}

}  // namespace motes::grading
