// Seeded random numbers.
#pragma once

#include <cstdint>

#include "framework/vec.hpp"

namespace motes {

/// SplitMix64. The standard distributions differ between C++ libraries; this gives every machine
/// the same cases and the same demos. It is a plain value, so a scene can keep one in its state.
class Random {
public:
    /// Turns a share of the way from `low` to `high` into a number in that range.
    using Choice = double (*)(double share, double low, double high);

    /// With a `choice`, reals come from that: it is how a check finds cases with round numbers.
    explicit Random(std::uint64_t seed, Choice choice = nullptr) : state_(seed), choice_(choice) {}

    /// One with numbers of its own, of the same kind.
    Random offspring() { return Random(bits(), choice_); }

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform in [low, high).
    double real(double low = 0, double high = 1) {
        const auto steps = static_cast<double>(bits() >> 11U);
        return choice_ != nullptr ? choice_(steps * 0x1p-53, low, high)
                                  : low + (high - low) * steps * 0x1p-53;
    }

    /// Uniform from low to high, both included.
    int integer(int low, int high) {
        return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1));
    }

    // Braces, because they fix the order in which the components are drawn.
    Vec2 vec2(double low, double high) { return Vec2{real(low, high), real(low, high)}; }
    Vec3 vec3(double low, double high) {
        return Vec3{real(low, high), real(low, high), real(low, high)};
    }

    /// Uniform on the unit circle.
    Vec2 direction2() {
        const double angle = real(0, 2 * pi);
        return {cos(angle), sin(angle)};
    }

    /// Uniform on the unit sphere.
    Vec3 direction3() {
        const double height = real(-1, 1);
        return {direction2() * sqrt(1 - height * height), height};
    }

private:
    std::uint64_t state_;
    Choice choice_;
};

}  // namespace motes
