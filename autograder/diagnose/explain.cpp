#include "autograder/diagnose/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "autograder/checks/images.hpp"
#include "autograder/text/strings.hpp"

namespace motes {
namespace {

std::string side_by_side(const std::string& name, const std::string& expected,
                         const std::string& actual) {
    return fmt::format("expected {} {}\n{:<{}} {}", name, expected, "yours", name.size() + 9,
                       actual);
}

std::string difference_text(const Quantity& expected, const Quantity* actual, std::size_t item) {
    if (actual == nullptr || actual->width != expected.width) {
        return side_by_side(expected.name, quantity_text(expected), "nothing");
    }
    if (expected.kind == Quantity::Kind::image)
        return image_difference_text(expected.image, actual->image);
    std::vector<std::string> lines;
    if (actual->size() != expected.size()) {
        lines.push_back(fmt::format("expected {} entries in {}, and yours has {}", expected.size(),
                                    expected.name, actual->size()));
    }
    if (item < std::min(expected.size(), actual->size())) {
        int digits = 6;
        while (digits < 15 && item_text(expected, item, digits) == item_text(*actual, item, digits))
            ++digits;
        const std::string name =
            expected.is_list ? fmt::format("{}[{}]", expected.name, item) : expected.name;
        lines.push_back(side_by_side(name, item_text(expected, item, digits),
                                     item_text(*actual, item, digits)));
        if (item > 0) lines.emplace_back("That is the first entry that differs.");
    }
    return join(lines, "\n");
}

/// One quantity across the cases of one check.
struct Sample {
    const Values* inputs;
    const Quantity* expected;
    const Quantity* actual;
    double allowed;
};

using Factor = std::function<double(const Values& inputs)>;

/// What a quantity is measured from: zero, or for a change, the input of the same name.
double baseline(const Sample& sample, bool as_change, std::size_t index) {
    return as_change ? (*sample.inputs)[sample.expected->name].numbers[index] : 0;
}

bool is_scaled(const std::vector<Sample>& samples, bool as_change, const Factor& factor_of) {
    for (const Sample& sample : samples) {
        const double factor = factor_of(*sample.inputs);
        for (std::size_t i = 0; i < sample.expected->numbers.size(); ++i) {
            const double start = baseline(sample, as_change, i);
            const double predicted = start + factor * (sample.expected->numbers[i] - start);
            const double allowed = sample.allowed * std::max(1.0, std::abs(factor));
            if (!std::isfinite(predicted) ||
                !(std::abs(sample.actual->numbers[i] - predicted) <= allowed)) {
                return false;
            }
        }
    }
    return true;
}

/// The least-squares ratio of actual to expected.
double fitted_factor(const std::vector<Sample>& samples, bool as_change) {
    double product = 0;
    double square = 0;
    for (const Sample& sample : samples) {
        for (std::size_t i = 0; i < sample.expected->numbers.size(); ++i) {
            const double start = baseline(sample, as_change, i);
            product += (sample.expected->numbers[i] - start) * (sample.actual->numbers[i] - start);
            square += std::pow(sample.expected->numbers[i] - start, 2);
        }
    }
    return product / square;
}

std::string scaling_text(const std::vector<Sample>& samples, bool as_change) {
    const std::string& name = samples.front().expected->name;
    const std::string subject =
        fmt::format("In every case, {} {}", as_change ? "the change in" : "your", name);
    const auto constant = [](double factor) { return [factor](const Values&) { return factor; }; };
    if (is_scaled(samples, as_change, constant(0))) return subject + " is zero.";
    if (is_scaled(samples, as_change, constant(-1)))
        return subject + " has the right size and the wrong sign.";
    const double factor = fitted_factor(samples, as_change);
    if (is_scaled(samples, as_change, constant(factor))) {
        return fmt::format("{} is {:.6g} times what it should be.", subject, factor);
    }
    for (const Quantity& input : samples.front().inputs->quantities) {
        if (input.is_list || input.width != 1) continue;
        for (const int power : {1, -1, 2, -2}) {
            const auto factor_of = [&](const Values& inputs) {
                const Quantity* same = inputs.find(input.name);
                return same == nullptr || same->numbers.empty() ? NAN
                                                                : std::pow(same->numbers[0], power);
            };
            if (!is_scaled(samples, as_change, factor_of)) continue;
            return fmt::format("{} is the right one {} by {}{}.", subject,
                               power > 0 ? "multiplied" : "divided", input.name,
                               std::abs(power) == 2 ? " squared" : "");
        }
    }
    return "";
}

std::string pattern_text(const Checks& checks, const CaseTable& table,
                         const std::vector<Values>& outcomes, std::size_t check_index,
                         const std::string& name) {
    constexpr std::size_t fewest_samples = 3;  // fewer could agree by chance
    std::vector<Sample> samples;
    bool has_start = true;
    for (std::size_t i = 0; i < table.cases.size(); ++i) {
        if (table.cases[i].check != check_index) continue;
        const Values& inputs = table.cases[i].inputs;
        const Quantity* expected = table.expected[i].find(name);
        if (expected == nullptr || expected->kind != Quantity::Kind::real ||
            !same_shape(table.expected[i], outcomes[i])) {
            return "";
        }
        const Quantity* start = inputs.find(name);
        has_start =
            has_start && start != nullptr && start->numbers.size() == expected->numbers.size();
        samples.push_back({&inputs, expected, outcomes[i].find(name),
                           allowed_error(checks.all[check_index], inputs, *expected)});
    }
    if (samples.size() < fewest_samples) return "";
    const std::string of_change = has_start ? scaling_text(samples, true) : "";
    return of_change.empty() ? scaling_text(samples, false) : of_change;
}

}  // namespace

std::string inputs_text(const Values& inputs) {
    constexpr std::size_t width = 88;
    std::vector<std::string> lines;
    for (const Quantity& input : inputs.quantities) {
        const std::string entry = input.name + ' ' + quantity_text(input);
        if (!lines.empty()) lines.back() += ',';
        if (lines.empty() || lines.back().size() + entry.size() >= width) {
            lines.push_back(entry);
        } else {
            lines.back() += ' ' + entry;
        }
    }
    return join(lines, "\n");
}

std::string mismatch_text(const Check& check, const Values& inputs, const Values& expected,
                          const Values& actual) {
    const CaseVerdict verdict = assess(check, inputs, expected, actual);
    std::vector<std::string> lines{inputs_text(inputs)};
    const std::string& name = verdict.difference.quantity;
    if (!name.empty()) {
        lines.push_back(
            difference_text(expected[name], actual.find(name), verdict.difference.item));
    } else if (same_shape(expected, actual)) {
        lines.push_back("yours: " + inputs_text(actual));
    }
    if (!verdict.broken_law.empty())
        lines.push_back(fmt::format("This does not hold: {}.", verdict.broken_law));
    return join(lines, "\n");
}

std::vector<std::string> observations(const Checks& checks, const CaseTable& table,
                                      const std::vector<Values>& outcomes, std::size_t shown) {
    std::vector<std::string> sentences;
    const Case& one = table.cases[shown];
    const Check& check = checks.all[one.check];
    if (!all_finite(outcomes[shown])) {
        sentences.emplace_back(
            "NaN and infinity come from dividing by zero, or from the root of a negative number.");
    } else if (check.matches_reference) {
        const Difference first =
            difference(check, one.inputs, table.expected[shown], outcomes[shown]);
        sentences.push_back(pattern_text(checks, table, outcomes, one.check, first.quantity));
    }
    std::optional<std::size_t> observed;
    for (const std::size_t i : failing_cases(checks, table, outcomes)) {
        const std::size_t index = table.cases[i].check;
        const bool usable = same_shape(table.expected[i], outcomes[i]) && all_finite(outcomes[i]);
        if (index == observed || !checks.all[index].observe || !usable) continue;
        sentences.push_back(checks.all[index].observe(table.cases[i].inputs, outcomes[i]));
        observed = index;
    }
    std::erase(sentences, "");
    return sentences;
}

}  // namespace motes
