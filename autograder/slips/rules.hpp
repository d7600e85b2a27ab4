// The slips that people make in a formula. formula.hpp says what the letters stand for.
#pragma once

namespace motes::slips {

struct Rule {
    const char* kind;
    int cost;
    const char* written;  ///< Any of these...
    const char* meant;    ///< ...may stand for any of these.
};

inline constexpr Rule formula_rules[] = {
    // What C++ reads differently from mathematics.
    {"integer-division", 4, "i / j", "real(i) / j"},
    {"length-member", 4, "v.length()", "length(v)"},
    {"unsigned", 6, "-i", "-real(i)"},
    {"unsigned", 6, "i - j", "real(i) - j"},
    {"chained-comparison", 5, "x < y < z", "x < y && y < z"},
    {"chained-comparison", 5, "x <= y <= z; x < y <= z", "x <= y && y <= z"},
    {"chained-comparison", 5, "x <= y < z", "x <= y && y < z"},
    {"chained-comparison", 5, "x > y > z; x >= y >= z", "x >= y && y >= z"},
    {"rounding", 14, "int(x)", "int(floor(x)); int(round(x)); int(ceil(x))"},
    {"rounding", 14, "floor(a); ceil(a); round(a); truncate(a)", "floor(a); ceil(a); round(a); a"},
    {"rounding", 26, "g", "floor(g)"},

    {"sign", 10, "-a", "a"},
    {"sign", 11, "a + b", "a - b"},
    {"sign", 11, "a - b", "a + b; b - a"},
    {"sign", 13, "f", "-f"},
    {"cross-order", 10, "cross(v, t)", "cross(t, v)"},
    {"operator", 14, "a * b", "a / b"},
    {"operator", 14, "a / b", "a * b"},
    {"operator", 16, "i / j", "i % j"},
    {"operator", 16, "i % j", "i / j"},
    {"operator", 21, "a * b", "b / a"},
    {"operator", 27, "a * b; a / b", "a + b; a - b"},
    {"operator", 27, "a + b; a - b", "a * b"},
    {"upside-down", 17, "a / b", "b / a"},
    {"upside-down", 26, "x", "1 / x"},
    {"order", 12, "v * a; a * v", "a * v; v * a"},
    {"order", 16, "a * b", "b * a"},
    {"order", 16, "a * b * c", "c * b * a; b * a * c; a * c * b"},
    {"function", 14, "min(x, y)", "max(x, y)"},
    {"function", 14, "max(x, y)", "min(x, y)"},
    {"function", 20, "smoothstep(x, y, z)", "min(max((z - x) / (y - x), 0), 1)"},
    {"function", 14, "sin(x)", "cos(x)"},
    {"function", 14, "cos(x)", "sin(x)"},

    {"number", 16, "n", "0; 1; 2; 0.5; n + 1; n - 1"},
    {"number", 19, "n", "3; 4; 6; 0.25; n * 2; n / 2"},
    {"number", 27, "n", "5; 8; 10; 12; 15; 0.2; 0.8; 1.25; 1.5; 1 / n; 1 - n"},
    {"threshold", 15, "x < n; x <= n", "x < 1e-12"},
    {"threshold", 15, "x > n; x >= n", "x > 1e-12"},
    {"epsilon", 15, "n", "1e-12"},
    {"hard-coded", 15, "n", "k"},
    {"hard-coded", 17, "vec2(0); vec2(0, 0); vec3(0); vec3(0, 0, 0)", "u"},
    {"hard-coded", 26, "n", "k / 2; k - 1; 1 - k; k * k"},
    {"off-by-one", 13, "i + 1; i - 1", "i"},
    {"off-by-one", 16, "i", "i + 1; i - 1"},
    {"constant-factor", 17, "f", "f * 2; f / 2"},
    {"constant-factor", 26, "m", "m * 2; m / 2"},
    {"constant-factor", 29, "f", "f * 3; f / 3; f * 4; f / 4; f / 6; f * 6"},
    {"constant-factor", 31, "f", "f * 57.29577951308232; f / 57.29577951308232"},

    {"wrong-quantity", 15, "m", "k; u"},
    {"wrong-quantity", 25, "g", "k; u; zero"},
    {"wrong-quantity", 29, "g", "1"},
    {"wrong-quantity", 36, "m", "k - l; k + l; u - w; k * l; k / l"},
    {"component", 14, "v.x; v.y; v.z; v.w", "v.x; v.y; v.z; v.w"},
    {"component", 15, "vec2(x, y)", "vec2(y, x); vec2(-y, -x)"},
    {"component", 15, "vec3(x, y, z)", "vec3(y, x, z); vec3(x, z, y); vec3(z, y, x)"},
    {"component", 28, "v", "vec2(v.y, v.x); vec2(-v.y, v.x); vec2(v.y, -v.x); vec2(v.x, 1 - v.y)"},
    {"component", 30, "v", "vec2(v.x, -v.y); vec3(v.x, -v.y, v.z); vec3(0, v.y, 0)"},
    {"hard-coded", 22, "vec3(0, y, 0)", "vec3(u.x, y, u.z)"},
    {"component", 24, "v + x", "v + vec2(x, 0); v + vec2(0, x)"},
    {"component", 24, "v - x", "v - vec2(x, 0); v - vec2(0, x)"},

    {"extra-factor", 15, "a * b", "a; b"},
    {"extra-factor", 15, "a / b", "a"},
    {"extra-factor", 16, "x / y", "1 / y"},
    {"missing-factor", 18, "f", "f * k; f / k"},
    {"missing-factor", 20, "f", "u * f"},
    {"missing-factor", 31, "f", "f * k * k; f / (k * k); f * k / 2; f * (1 - k)"},
    {"missing-factor", 40, "f", "f * k / l; f * k * l; f * (k - l); f / (k - l)"},
    {"extra-term", 15, "a + b", "a; b"},
    {"extra-term", 15, "a - b", "a; -b"},
    {"extra-term", 18, "a - b", "b"},
    {"missing-term", 20, "g", "g + k; g - k; g + u; g - u"},
    {"missing-term", 24, "g", "1 - g; g + 1; g - 1; g + 0.5; g - 0.5"},
    {"missing-term", 29, "g", "g + k / 2; g - k / 2; k - g; u - g"},
    {"missing-term", 35, "g", "g + u * k; g - u * k; g + k * l; g - k * l"},
    {"missing-term", 40, "g", "g + u * k * k / 2; g + u * k / 2; g + dot(u, w) * w"},
    {"power", 14, "sqrt(x); pow(x, y); x * x", "x"},
    {"power", 19, "x", "x * x; sqrt(x)"},
    {"power", 18, "pow(x * y, z)", "x * pow(y, z); pow(x, z) * y"},
    {"power", 18, "x * pow(y, z)", "pow(x * y, z)"},
    {"power", 30, "x", "x * x * x; pow(x, 1.5)"},

    {"algebra", 24, "x * x - y * y", "(x - y) * (x - y)"},
    {"algebra", 24, "x * x - y", "(x - sqrt(y)) * (x - sqrt(y))"},
    {"algebra", 22, "1 - x * y; 1 - x - y; 1 - (x + y)", "(1 - x) * (1 - y)"},
    {"algebra", 20, "length(v) - length(t)", "length(v - t)"},
    {"algebra", 24, "length(v - t)", "length(v) - length(t)"},
    {"component-product", 12, "v * t * a; a * (v * t)", "dot(v, t) * a"},
    {"vector-length", 14, "normalize(v)", "v"},
    {"vector-length", 17, "v", "normalize(v)"},
    {"vector-length", 22, "v", "v * length(v); v / dot(v, v)"},
    {"projection", 25, "length(v); v.x; v.y; v.z", "dot(v, u)"},
    {"projection", 25, "length(v)", "-v.z; abs(v.x); abs(v.y); v.w"},
    {"projection", 27, "dot(v, t); v.x; v.y; v.z", "length(v)"},
    {"projection", 27, "v", "dot(v, u) * u; v - dot(v, u) * u"},
    {"projection", 31, "v", "dot(v, normalize(u)) * normalize(u); cross(u, v); cross(v, u)"},
    {"projection", 35, "vec3(0); vec3(0, 0, 0)", "dot(u, w) * w; u - dot(u, w) * w"},

    {"extra-limit", 16, "abs(a); clamp(a, y, z); min(a, y); max(a, y); min(y, a); max(y, a)", "a"},
    {"range", 20, "min(x, y); max(x, y)", "min(max(x, 0), y); max(min(x, 1), y)"},
    {"range", 21, "g", "max(g, 0); abs(g); min(g, 1)"},
    {"range", 24, "g", "min(max(g, 0), 1); min(max(g, -1), 1); max(g, -1)"},
    {"range", 27, "g", "min(g, k); max(g, k); min(g, k - 1); min(max(g, 0), k - 1)"},
    {"range", 29, "g", "min(max(g, 0), k)"},
    {"undefined", 19, "normalize(v)", "length(v) > 0 ? normalize(v) : zero"},
    {"undefined", 20, "a / x", "x == 0 ? zero : a / x"},

    {"boundary", 12, "x < y", "x <= y"},
    {"boundary", 12, "x <= y", "x < y"},
    {"boundary", 12, "x > y", "x >= y"},
    {"boundary", 12, "x >= y", "x > y"},
    {"comparison", 14, "x < y; x <= y", "x > y; x >= y"},
    {"comparison", 14, "x > y; x >= y", "x < y; x <= y"},
    {"comparison", 18, "x == y; x != y", "x == y; x != y; x < y; x <= y; x > y; x >= y"},
    {"comparison", 24, "x < y; x <= y; x > y; x >= y", "x == y; x != y"},
    {"logic", 14, "p && q", "p || q"},
    {"logic", 14, "p || q", "p && q"},
    {"condition", 18, "p && q; p || q", "p; q"},
    {"condition", 21, "p", "!p"},
};

/// The conditions of a test that is missing, each with its cost.
inline constexpr Rule guard_rules[] = {
    {"", 0, "", "k == 0; k < 0; k <= 0; k > 0; k >= 0"},
    {"", 4, "", "k > 1; k >= 1; k < -1; k > 0.5; k != 0; !(k >= 0)"},
    {"", 6, "", "k < l; k <= l; k == l; k != l; length(u - w) == 0"},
    {"", 7, "", "dot(u, w) > 0; dot(u, w) >= 0; dot(u, w) < 0; dot(u, w) <= 0"},
    {"", 8, "", "k < 0 || k > 1; u != min(max(u, 0), 1)"},
    {"", 10, "", "k < 0 || k >= l; k >= 0 && k < l; k + 1 < l; k + 1 >= l"},
};

/// What a missing statement might store in the variable `a`.
inline constexpr Rule assignment_rules[] = {
    {"", 0, "", "k; u; a + 1; a - 1; zero"},
    {"", 3, "", "a + k; a - k; a + u; a - u; -u; -k"},
    {"", 8, "", "normalize(a); -a; a / k; a * k; 1"},
    {"", 13, "", "a + u * k; a + k * l; a - k * l; u - w; k - l"},
};

}  // namespace motes::slips
