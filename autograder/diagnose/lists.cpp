#include "autograder/diagnose/lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "autograder/text/strings.hpp"

namespace motes {

std::vector<std::string> odd_entries(const Quantity& expected, const Quantity& actual,
                                     double allowed) {
    constexpr std::size_t most_compared = 4'000'000;
    constexpr std::size_t most_shown = 8;
    if (expected.size() * actual.size() > most_compared) return {};
    const auto are_same = [&](std::size_t wanted, std::size_t given) {
        for (int i = 0; i < expected.width; ++i) {
            const double gap = expected.numbers[wanted * expected.width + i] -
                               actual.numbers[given * expected.width + i];
            if (!(std::abs(gap) <= allowed)) return false;
        }
        return true;
    };
    std::vector<std::string> missing;
    std::vector<std::string> extra;
    std::vector<std::string> repeated;
    std::vector<bool> is_matched(expected.size());
    for (std::size_t given = 0; given < actual.size(); ++given) {
        bool is_due = false;
        std::size_t wanted = 0;
        for (; wanted < expected.size(); ++wanted) {
            if (!are_same(wanted, given)) continue;
            is_due = true;
            if (!is_matched[wanted]) break;
        }
        if (wanted < expected.size()) {
            is_matched[wanted] = true;
        } else if (std::vector<std::string>& odd = is_due ? repeated : extra;
                   odd.size() <= most_shown) {
            const std::string entry = item_text(actual, given);
            if (std::count(odd.begin(), odd.end(), entry) == 0) odd.push_back(entry);
        }
    }
    for (std::size_t wanted = 0; wanted < expected.size() && missing.size() <= most_shown;
         ++wanted) {
        if (!is_matched[wanted]) missing.push_back(item_text(expected, wanted));
    }
    std::vector<std::string> lines;
    for (auto [label, entries] :
         {std::pair("missing", missing), {"extra", extra}, {"repeated", repeated}}) {
        if (entries.size() > most_shown) entries.back() = "…";
        if (!entries.empty())
            lines.push_back(
                fmt::format("{:<{}} {}", label, expected.name.size() + 9, join(entries, ", ")));
    }
    return lines;
}

}  // namespace motes
