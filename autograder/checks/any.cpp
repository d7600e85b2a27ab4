#include "autograder/checks/any.hpp"

#include <algorithm>
#include <cmath>

namespace motes {
namespace {

constexpr double nearest_share = 0.005;

/// `value`, a number or a vector, to the second digit of `size`.
template <class Value>
Value to_two_digits(Value value, double size) {
    const double factor = std::pow(10, 1 - std::floor(std::log10(size)));
    return glm::round(value * factor) / factor;
}

}  // namespace

double Any::stretched(double from, double to, double amount) {
    has_stretched_ = from != to;
    const double value = from * std::pow(to / from, amount);
    return to_two_digits(value, value);
}

double Any::size(double low, double high, Limits limits) {
    const double usual = real(low, high);
    if (drawn_++ != stretch_.which) return to_two_digits(usual, usual);
    return stretch_.amount < 0 ? stretched(low, limits.least, -stretch_.amount)
                               : stretched(high, limits.most, stretch_.amount);
}

double Any::share(double low, double high) {
    const double usual = real(low, high);
    if (drawn_++ != stretch_.which) return to_two_digits(usual, usual);
    return stretch_.amount < 0 ? stretched(low, nearest_share, -stretch_.amount)
                               : 1 - stretched(1 - high, nearest_share, stretch_.amount);
}

int Any::count(int low, int high, int most) {
    const int usual = integer(low, high);
    if (drawn_++ != stretch_.which || stretch_.amount < 0) return usual;
    // Large counts take time, and the cube keeps them few.
    return static_cast<int>(std::lround(stretched(high, most, std::pow(stretch_.amount, 3))));
}

Vec2 Any::vector2(double low, double high, Limits limits) {
    const double length = size(low, high, limits);
    const Vec2 direction = direction2();
    return to_two_digits(sign() * length * direction, length);
}

Vec3 Any::vector3(double low, double high, Limits limits) {
    const double length = size(low, high, limits);
    const Vec3 direction = direction3();
    return to_two_digits(sign() * length * direction, length);
}

bool Any::either() {
    return (integer(0, 1) == 1) != stretch_.is_mirrored;
}

bool Any::seldom() {
    return integer(0, 3) == 0 && stretch_.which < 0;
}

double Any::either_side(double low, double high) {
    const double ratio = share(low, high);
    return either() ? ratio : 1 / ratio;
}

std::vector<Values> cases_to_the_limits(const DrawAny& draw, Random::Choice choice) {
    std::vector<Values> cases;
    for (int which = 0, drawn = 1; which < drawn; ++which) {
        for (const double amount : {-0.5, 0.5, -0.9, 0.9, -1.0, 1.0}) {
            // The two cases nearest a limit share a seed, and each is the other's mirror image.
            const int seed = 4 * which + (amount > 0 ? 2 : 0) + (std::abs(amount) > 0.5 ? 1 : 0);
            Any any(seed, {which, amount, std::abs(amount) == 1}, choice);
            Values inputs = draw(any);
            if (any.has_stretched()) cases.push_back(std::move(inputs));
            drawn = std::max(drawn, any.drawn());
        }
    }
    return cases;
}

Values stretched_case(const DrawAny& draw, Random& random) {
    Any usual(random.bits());
    draw(usual);
    const Any::Stretch stretch{random.integer(0, std::max(usual.drawn() - 1, 0)),
                               random.real(-1, 1)};
    Any any(random.bits(), stretch);
    return draw(any);
}

}  // namespace motes
