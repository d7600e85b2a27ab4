// Vectors, with the notation of a textbook.
#pragma once

// Without this GLM leaves `Vec2 sum;` uninitialised.
#define GLM_FORCE_CTOR_INIT
// Its other names for x, y and z are unions, which keep GCC from vectorising any loop over vectors.
#define GLM_FORCE_XYZW_ONLY
#include <glm/glm.hpp>

// <math.h> rather than <cmath>: without it, a plain abs(-0.5) is the integer one and gives 0.
#include <math.h>
#include <type_traits>

namespace motes {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double pi = 3.141592653589793;

template <class T>
concept OtherThanDouble = std::is_arithmetic_v<T> && !std::is_same_v<T, double>;
template <class T>
concept AnyVec = std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>;
template <class T>
concept TextStream = std::is_class_v<typename T::sentry>;

}  // namespace motes

// GLM refuses `2 * v` and `v / 2` for vectors of doubles. These live in its namespace so that
// they are found from any other.
namespace glm {

template <length_t N, motes::OtherThanDouble Number>
constexpr vec<N, double> operator*(Number factor, const vec<N, double>& v) {
    return static_cast<double>(factor) * v;
}

template <length_t N, motes::OtherThanDouble Number>
constexpr vec<N, double> operator*(const vec<N, double>& v, Number factor) {
    return v * static_cast<double>(factor);
}

template <length_t N, motes::OtherThanDouble Number>
constexpr vec<N, double> operator/(const vec<N, double>& v, Number divisor) {
    return v / static_cast<double>(divisor);
}

/// So that `std::cout << v` prints (1, 2, 3). It is so general that any other such operator wins.
template <motes::TextStream Stream, motes::AnyVec Vector>
Stream& operator<<(Stream& out, const Vector& v) {
    for (length_t i = 0; i < v.length(); ++i) out << (i == 0 ? "(" : ", ") << v[i];
    out << ')';
    return out;
}

}  // namespace glm
