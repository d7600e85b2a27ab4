// Random inputs that cover a contract's whole range, and not only its comfortable middle.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "autograder/checks/values.hpp"
#include "framework/random.hpp"

namespace motes {

/// How far a size goes. The least is such that a guard of 1e-6 is harmless even on its square.
struct Limits {
    double least = 0.005;
    double most = 20000;
};

/// Each size, share and count is given its usual range. In a check's own cases it stays there. In
/// the cases of small and large values, one of them at a time is stretched towards a limit, so make
/// what is added to it in proportion to it: then no term of the answer hides another. All are
/// rounded to two digits, for whoever works a failing case by hand.
class Any : public Random {
public:
    struct Stretch {
        int which = -1;  ///< Counts the sizes, shares and counts in the order that they are drawn.
        double amount = 0;  ///< From -1 at the least to 1 at the most.
        bool is_mirrored = false;
    };

    explicit Any(std::uint64_t seed) : Random(seed) {}
    explicit Any(Random numbers) : Random(numbers) {}
    Any(std::uint64_t seed, Stretch stretch, Choice choice = nullptr)
        : Random(seed, choice), stretch_(stretch) {}

    /// Above zero.
    double size(double low, double high, Limits limits = {});
    /// Between 0 and 1, and stretched to within 0.005 of each.
    double share(double low, double high);
    int count(int low, int high, int most = 1200);

    /// In any direction, with a size for its length.
    Vec2 vector2(double low, double high, Limits limits = {});
    Vec3 vector3(double low, double high, Limits limits = {});

    /// For choosing a branch. Public cases go both ways near each limit.
    bool either();
    double sign() { return either() ? 1 : -1; }
    /// True one time in four, but never in a stretched case: for a branch where sizes do not show.
    bool seldom();
    /// `share`, or its reciprocal: a ratio on either side of a threshold.
    double either_side(double low, double high);

    int drawn() const { return drawn_; }
    bool has_stretched() const { return has_stretched_; }

private:
    double stretched(double from, double to, double amount);

    Stretch stretch_;
    int drawn_ = 0;
    bool has_stretched_ = false;
};

using DrawAny = std::function<Values(Any&)>;

/// Cases that take each size, share and count at, near and halfway to each of its limits.
std::vector<Values> cases_to_the_limits(const DrawAny& draw, Random::Choice choice = nullptr);

/// A case with one of them somewhere beyond its usual range.
Values stretched_case(const DrawAny& draw, Random& random);

}  // namespace motes
