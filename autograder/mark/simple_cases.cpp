#include "autograder/mark/simple_cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "autograder/text/digest.hpp"

namespace motes {
namespace {

constexpr double most_effort = 600;

/// One of the `Most` simplest numbers in the range.
template <std::size_t Most>
double round_number(double share, double low, double high) {
    const double any = low + (high - low) * share;
    // Now and then any number, for a check that draws until it finds one that suits.
    if (std::fmod(share * 1e4, 1) < 0.005 || !(low < high)) return any;
    std::vector<double> choices;
    if (low == 0 && high == 2 * pi) {
        choices = {0, pi / 2, pi, 1.5 * pi, atan2(4, 3), atan2(3, -4), atan2(-3, 4) + 2 * pi};
        choices.resize(Most > 4 ? 7 : 4);
    } else {
        for (const double size : {0., 1., 2.,  3.,   0.5, 4.,  5.,  10.,  0.1,   0.2,  0.6, 0.8,
                                  6., 8., 1.5, 0.25, 0.4, 20., 50., 100., 1000., 0.01, 0.05}) {
            for (const double number : {size, -size}) {
                const bool is_new = std::count(choices.begin(), choices.end(), number) == 0;
                if (is_new && number >= low && number < high && choices.size() < Most)
                    choices.push_back(number);
            }
        }
    }
    if (choices.size() > 1) return choices[std::size_t(share * double(choices.size()))];
    const double step = std::pow(10, std::floor(std::log10((high - low) / 2)));
    const double below = std::floor(any / step) * step;
    return below < low ? below + step : below;
}

/// For a task that whole numbers make trivial, as they do one that works on a lattice.
double odd_half(double share, double low, double high) {
    const double half = std::floor(round_number<4>(share, low, high)) + 0.5;
    return half >= low && half < high && high != 2 * pi ? half : round_number<7>(share, low, high);
}

/// A right angle's cosine is 6e-17, until this.
Values tidied(Values inputs) {
    for (Quantity& input : inputs.quantities) {
        for (double& number : input.numbers) number = std::round(number * 1e13) / 1e13;
    }
    return inputs;
}

/// Of the values that `like` has in `known`: the least, the greatest, and any of size 0 and of 1.
std::vector<Quantity> extremes_of(const Quantity& like, const CaseTable& known) {
    std::map<double, Quantity> by_size;
    for (const Case& one : known.cases) {
        const Quantity* same = one.inputs.find(like.name);
        if (same != nullptr && same->width == like.width && std::isfinite(size_of(*same)))
            by_size.emplace(size_of(*same), *same);
    }
    std::vector<Quantity> extremes;
    for (const auto& [size, value] : by_size) {
        const bool is_at_end = size == by_size.begin()->first || size == by_size.rbegin()->first;
        if (is_at_end || size == 0 || size == 1) extremes.push_back(value);
    }
    return extremes;
}

/// Different cases, the easiest to read first.
std::vector<Values> easiest_of(const Check& check, int count, Random::Choice choice) {
    Random seeds(Digest().add(check.task).add(check.name).value(), choice);
    std::map<std::pair<double, std::vector<double>>, Values> drawn;
    for (int i = 0; i < count; ++i) {
        Random any = seeds.offspring();
        Values inputs = tidied(check.draw(any));
        std::vector<double> numbers;
        for (const Quantity& input : inputs.quantities)
            numbers.insert(numbers.end(), input.numbers.begin(), input.numbers.end());
        const double effort = reading_effort(inputs);
        if (effort <= most_effort && all_finite(inputs))
            drawn[{effort, numbers}] = std::move(inputs);
    }
    std::vector<Values> sorted;
    sorted.reserve(drawn.size());
    for (auto& [key, inputs] : drawn) sorted.push_back(std::move(inputs));
    return sorted;
}

}  // namespace

double reading_effort(const Values& values) {
    double effort = 0;
    for (const Quantity& quantity : values.quantities) {
        for (const double number : quantity.numbers) {
            const std::size_t digits = fmt::format("{:.6g}", std::abs(number)).size();
            effort += number == 0 ? 0.5 : static_cast<double>(digits) + (number < 0 ? 0.25 : 0);
        }
    }
    return effort;
}

double size_of(const Quantity& input) {
    if (input.is_list) return NAN;
    if (input.width == 1) return input.numbers.at(0);
    return input.width == 2 ? length(input.vec2()) : length(input.vec3());
}

std::vector<Case> round_cases(const Checks& checks, std::size_t check) {
    std::vector<Case> cases;
    if (checks.all[check].is_stretched) {
        for (const Values& inputs :
             cases_to_the_limits(checks.all[check].draw_any, round_number<7>)) {
            if (reading_effort(inputs) <= most_effort) cases.push_back({check, tidied(inputs)});
        }
        return cases;
    }
    for (const Random::Choice choice : std::initializer_list<Random::Choice>{
             round_number<3>, round_number<7>, round_number<16>, odd_half}) {
        const std::vector<Values> drawn = easiest_of(checks.all[check], 80, choice);
        // The very easiest are mostly zeros, which few slips get wrong.
        for (std::size_t rank = 0; rank < drawn.size(); rank += 1 + rank / 2)
            cases.push_back({check, drawn[rank]});
    }
    return cases;
}

Case nudged(Case one, double way) {
    Random any(1);
    for (Quantity& input : one.inputs.quantities) {
        if (input.kind != Quantity::Kind::real) continue;
        double size = 0;
        for (const double number : input.numbers) size = std::max(size, std::abs(number));
        for (double& number : input.numbers)
            number += way * 1e-6 * (size > 0 ? size : 1) * any.real(-1, 1);
    }
    return one;
}

std::vector<Case> varied_cases(const Checks& checks, std::size_t check, const CaseTable& known) {
    if (checks.all[check].is_stretched) return {};
    std::vector<Values> drawn = easiest_of(checks.all[check], 12, nullptr);
    drawn.resize(std::min<std::size_t>(drawn.size(), 5));
    std::vector<Case> cases;
    for (const Values& base : drawn) {
        cases.push_back({check, base});
        for (std::size_t q = 0; q < base.quantities.size(); ++q) {
            const Quantity& input = base.quantities[q];
            const auto has_another = [&](const Values& other) {
                const Quantity* same = other.find(input.name);
                return same != nullptr && same->size() == input.size() &&
                       same->numbers != input.numbers;
            };
            // A whole number may be an index or a count, which the other inputs must agree with.
            const auto lender = std::find_if(drawn.begin(), drawn.end(), has_another);
            if (input.kind != Quantity::Kind::real) continue;
            const bool is_early = &base - drawn.data() < 2 && !input.is_list;
            std::vector<Quantity> values =
                is_early ? extremes_of(input, known) : std::vector<Quantity>{};
            if (lender != drawn.end()) values.push_back((*lender)[input.name]);
            for (const Quantity& value : values) {
                if (value.numbers != input.numbers)
                    cases.emplace_back(Case{check, base}).inputs.quantities[q] = value;
            }
        }
    }
    return cases;
}

}  // namespace motes
