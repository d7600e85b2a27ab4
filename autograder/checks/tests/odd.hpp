// An assignment's header with plain structs, and much that has no names to give.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "framework/vec.hpp"

namespace motes::odd {

struct Ball {
    Vec2 position{1, 2};
    double radius = (1 + 2) * 0.5, mass;  // a comment; with "quotes", and a \ too
};

struct Link {
    int first;
    bool is_taut = false;
    Ball end;
};

struct WithMethod {
    double size;
    double twice() const { return 2 * size; }
};

// clang-format off
template <class T, int Count = 2>
struct Several {
    std::array<T, Count> items;
};
// clang-format on

struct Tangle {
    static constexpr const char* label = "a \"b\", c\\";
    unsigned flags : 3;
    double table[2][2];
    std::function<double(int, int)> rule;
    enum class Kind { one, two } kind;
};

namespace inner {
struct Hidden {
    int depth;
};
}  // namespace inner
using Hidden = inner::Hidden;

Ball roll(Ball ball, const std::vector<Link>& links, double dt);
double gap(Ball a, Ball b);
double sample(const std::function<double(Vec2 point, double t)>& field, Vec2 point, int steps);
double measure(WithMethod thing, double scale);
void ignore(Several<int, 3>, const Tangle&, Hidden);
/* double gone(Ball ball); */
[[nodiscard]] double slope(double (*curve)(double), double x, /* how far apart */ double h = 1e-3);
template <class T>
T doubled(T value);
void refused(Ball) = delete;

}  // namespace motes::odd
