// Every point stays clear of the image's border, where drivers differ, and under 64 pixels wide,
// which is all that some can draw.
#include <fmt/format.h>

#include "easel.hpp"
#include "framework/gl/context.hpp"

namespace motes::sprites {
namespace {

using SharedEasel = std::shared_ptr<Easel>;
using Numbers = std::vector<double>;
using Centres = std::vector<Vec2>;
using Places = std::vector<Vec3>;

/// Two points, one in each half of the view of a camera placed at random. `size_at` is given the
/// metres that one pixel covers at the point.
Values any_view(Random& any, double field_of_view, const std::function<double(double)>& size_at) {
    const Vec3 eye = any.vec3(-2, 2);
    const double yaw = any.real(-1, 1);
    Places positions;
    Numbers sizes;
    for (const int side : {-1, 1}) {
        const double depth = any.real(1.5, 6);
        const double per_pixel = 2 * depth * tan(glm::radians(field_of_view) / 2) / canvas_height;
        const Vec2 pixel{side * any.real(27, 36), any.real(-20, 20)};
        positions.emplace_back(inverse(view_from(eye, yaw)) *
                               glm::vec4(pixel * per_pixel, -depth, 1));
        sizes.push_back(size_at(per_pixel));
    }
    return {{"position", positions},
            {"size", sizes},
            {"opacity", 0.75},
            {"eye", eye},
            {"yaw", yaw},
            {"field of view", field_of_view}};
}

Values viewed(Vec3 position, double size, Vec3 eye, double yaw, const Quantity& more) {
    return {{"position", position}, {"size", size}, {"eye", eye}, {"yaw", yaw}, more};
}

/// One point, up and to the right of the middle, in a world whose sizes are in `unit`s.
Values at_depth(double depth, double unit, double size, const Quantity& more) {
    const Vec3 eye = unit * Vec3{1, -1, 2};
    Values in = viewed(eye + unit * depth * Vec3{0.1, 0.05, -1}, size, eye, 0, more);
    in.quantities.emplace_back("near plane", unit / 10);
    return in;
}

/// Depths and units that put a point by the near plane and the far, and in tiny and vast worlds.
constexpr Vec2 far_flung[] = {{0.15, 1}, {90, 1}, {1, 0.005}, {4, 5000}};

double any_unit(Random& any) {
    return pow(10, any.integer(-2, 3));
}

void check_squares(Checks& checks, const SharedEasel& easel) {
    const auto draw = [easel](const Module& answer, const Values& in) {
        return easel->in_perspective(answer, "squares.vert", in);
    };
    const auto any_squares = [](Random& any, double pixel_ratio) {
        Values in = any_view(any, 60, [&](double) { return any.integer(14, 22); });
        in.quantities.emplace_back("pixel_ratio", pixel_ratio);
        return in;
    };
    checks.add("squares", "place and size", 5)
        .example(viewed({1, 0.5, -4}, 24, {0, 0, 0}, 0, {"pixel_ratio", 1.0}))
        .example(viewed({1, 0.5, -4}, 24, {0.5, 0.25, 0}, 0, {"pixel_ratio", 1.0}))
        .example(viewed({0, 0, 0}, 24, {0, 0.5, 3}, 0.25, {"pixel_ratio", 1.0}))
        .cases(2, [=](Random& any) { return any_squares(any, 1); })
        .probe(draw)
        .observes(why_empty);
    checks.add("squares", "a dense screen", 2)
        .example(viewed({1, 0.5, -4}, 20, {0, 0, 0}, 0, {"pixel_ratio", 2.0}))
        .cases(1, [=](Random& any) { return any_squares(any, any.real(1.5, 2)); })
        .probe(draw);
    Check& wide = checks.add("squares", "points that are small, large, near or far").probe(draw);
    wide.cases(1, [](Random& any) {
        const double size = 2.0 * any.integer(1, 30);
        return at_depth(4, any_unit(any), size, {"pixel_ratio", 1.0});
    });
    Places row;
    for (int i = 0; i < 8; ++i) row.emplace_back(0.65 * (i - 3.5), 0, -4);
    wide.example({{"position", row}, {"size", 10.0}, {"eye", Vec3{}}, {"yaw", 0.0}});
    for (const Vec2& pair : {Vec2{2, 1}, {62, 1}, {15, 4}, {120, 0.5}})
        wide.example(at_depth(4, 1, pair.x, {"pixel_ratio", pair.y}));
    for (const Vec2& pair : far_flung)
        wide.example(at_depth(pair.x, pair.y, 24, {"pixel_ratio", 1.0}));
}

void check_size_by_distance(Checks& checks, const SharedEasel& easel) {
    const auto draw = [easel](const Module& answer, const Values& in) {
        return easel->in_perspective(answer, "size_by_distance.vert", in);
    };
    const auto any_cards = [](Random& any, double field_of_view) {
        return any_view(any, field_of_view,
                        [&](double per_pixel) { return per_pixel * any.real(16, 46); });
    };
    const Quantity wide{"field of view", 90.0};
    checks.add("size_by_distance", "a 90 degree lens", 2)
        .example(viewed({0, 0, -2}, 1, {0, 0, 0}, 0, wide))
        .example(viewed({0, 0, -4}, 1, {0, 0, 0}, 0, wide))
        .example(viewed({1.5, 0.75, 0}, 2, {0, 0, 2}, 0, wide))
        .cases(2, [=](Random& any) { return any_cards(any, 90); })
        .probe(draw)
        .observes(why_empty);
    checks.add("size_by_distance", "other lenses", 2)
        .example(viewed({0, 0, -2}, 1, {0, 0, 0}, 0, {"field of view", 60.0}))
        .cases(2, [=](Random& any) { return any_cards(any, any.integer(30, 70)); })
        .probe(draw);
    const auto on_a_screen = [=](int height, double size) {
        Values in = viewed({0, 0, -4}, size, {0, 0, 0}, 0, wide);
        in.quantities.emplace_back("viewport_height", height);
        return in;
    };
    checks.add("size_by_distance", "other viewports, of which the picture is the middle")
        .example(on_a_screen(192, 1))
        .example(on_a_screen(1080, 0.25))
        .cases(1, [=](Random& any) { return on_a_screen(24 * any.integer(10, 18), 1); })
        .probe(draw);
    Check& flung = checks.add("size_by_distance", "points that are small, large, near or far")
                       .example(at_depth(24, 1, 1, wide))
                       .example(at_depth(4, 1, 5, wide))
                       .example(at_depth(4, 1, 0.25, {"field of view", 15.0}))
                       .example(at_depth(4, 1, 20, {"field of view", 150.0}))
                       .cases(1,
                              [=](Random& any) {
                                  const double unit = any_unit(any);
                                  return at_depth(4, unit, unit * any.real(0.5, 5), wide);
                              })
                       .probe(draw);
    for (const Vec2& pair : far_flung)
        flung.example(at_depth(pair.x, pair.y, pair.x * pair.y, wide));
}

/// One large point, placed on whole pixels.
Values any_point(Random& any) {
    return {{"centre", Vec2{any.integer(40, 88), any.integer(38, 58)}},
            {"size", 2.0 * any.integer(26, 31)},
            {"tint", any.vec3(0.6, 1)},
            {"opacity", any.real(0.7, 1)}};
}

Values middle_point(Vec3 tint, const Quantity& more) {
    return {{"centre", Vec2{64, 48}}, {"size", 62.0}, {"tint", tint}, more};
}

auto drawing_flat(const SharedEasel& easel, const char* file, Card card = Card::with_a_hole) {
    return
        [=](const Module& answer, const Values& in) { return easel->flat(answer, file, in, card); };
}

/// Faint, dark, and small: each is about the least that shows.
void check_slight_points(Checks& checks, const char* task, const auto& draw,
                         const Values& more = {}) {
    const auto point = [more](Vec2 centre, double size, double grey, double opacity) {
        Values in{{"centre", centre}, {"size", size}, {"tint", Vec3{grey}}, {"opacity", opacity}};
        in.quantities.insert(in.quantities.end(), more.quantities.begin(), more.quantities.end());
        return in;
    };
    checks.add(task, "points that are faint, dark or small")
        .example(point({64, 48}, 62, 1, 0.07))
        .example(point({64, 48}, 62, 0.07, 1))
        .example(point({16, 80}, 16, 1, 1))
        .cases(1,
               [=](Random& any) {
                   return point({any.integer(40, 88), 48}, 62, 1, 0.07);
               })
        .probe(draw);
}

std::string compare_widths(const Values& in, const Values& out) {
    const int width = drawn_width(out["image"].image);
    if (width == 0 || abs(width - in["size"].real()) <= 2) return "";
    const double ratio = width / in["size"].real();
    return fmt::format("What you draw is {} pixels wide: {} the point's {}.", width,
                       abs(ratio - 0.5) < 0.03 ? "half of" : fmt::format("{:.2g} times", ratio),
                       in["size"].real());
}

void check_round_points(Checks& checks, const SharedEasel& easel) {
    const auto draw = drawing_flat(easel, "round_points.frag");
    checks.add("round_points", "one disc", 4)
        .example(middle_point({1, 0.75, 0}, {"opacity", 1.0}))
        .cases(2, any_point)
        .probe(draw)
        .observes(compare_widths);
    checks.add("round_points", "a disc behind another", 2)
        .example({{"centre", Centres{{50, 38}, {80, 60}}}, {"size", 60.0}})
        .cases(1,
               [](Random& any) {
                   const Vec2 behind{any.integer(76, 86), any.integer(58, 63)};
                   return Values{{"centre", Centres{{50, 36}, behind}}, {"size", 60.0}};
               })
        .probe(draw);
    check_slight_points(checks, "round_points", draw);
}

void check_textured_sprite(Checks& checks, const SharedEasel& easel) {
    const auto draw = drawing_flat(easel, "textured_sprite.frag");
    checks.add("textured_sprite", "the picture", 2)
        .example(middle_point({1, 1, 1}, {"opacity", 1.0}))
        .cases(1,
               [](Random& any) {
                   const Values point = any_point(any);
                   return Values{point["centre"], point["size"], {"tint", Vec3{1, 1, 1}}};
               })
        .probe(draw);
    checks.add("textured_sprite", "its tint", 2)
        .example(middle_point({1, 0.5, 0}, {"opacity", 1.0}))
        .example(middle_point({1, 1, 1}, {"opacity", 0.5}))
        .cases(2, any_point)
        .probe(draw);
    check_slight_points(checks, "textured_sprite",
                        drawing_flat(easel, "textured_sprite.frag", Card::faint));
}

void check_spinning_sprite(Checks& checks, const SharedEasel& easel) {
    // Near a quarter turn, the corners that are cut off would be slivers too thin to judge.
    const auto any_turn = [](Random& any) {
        Values in = any_point(any);
        const double quarters = any.integer(-6, 6);
        in.quantities.emplace_back("angle", quarters * pi / 2 + any.real(0.4, 1.2));
        return in;
    };
    checks.add("spinning_sprite", "the turn", 5)
        .example(middle_point({1, 1, 1}, {"angle", 0.5}))
        .example(middle_point({1, 0.5, 0}, {"angle", -2.0}))
        .cases(3, any_turn)
        .probe(drawing_flat(easel, "spinning_sprite.frag", Card::clear_round_the_edge));
    checks.add("spinning_sprite", "nothing outside the picture", 2)
        .example(middle_point({1, 1, 1}, {"angle", 0.75}))
        .cases(1, any_turn)
        .probe(drawing_flat(easel, "spinning_sprite.frag", Card::solid));
    Check& angles =
        checks.add("spinning_sprite", "slight turns, and many whole ones")
            .cases(1,
                   [](Random& any) {
                       return middle_point({1, 1, 1}, {"angle", any.real(-1200, 1200)});
                   })
            .probe(drawing_flat(easel, "spinning_sprite.frag", Card::clear_round_the_edge));
    for (const double angle : {0.0, 0.09, -0.09, 1200.5, -1200.5})
        angles.example(middle_point({1, 1, 1}, {"angle", angle}));
    check_slight_points(checks, "spinning_sprite",
                        drawing_flat(easel, "spinning_sprite.frag", Card::faint),
                        {{"angle", pi / 2}});
}

Values in_a_row(const Numbers& ages, double lifetime, Vec3 tint, double opacity) {
    return {{"age", ages},
            {"lifetime", lifetime},
            {"tint", tint},
            {"opacity", opacity},
            {"centre", Centres{{22, 48}, {50, 48}, {78, 48}, {106, 48}}}};
}

/// Four particles, spread between two fractions of their life.
Values any_row(Random& any, double first, double last) {
    const double lifetime = any.real(2, 8);
    Numbers ages;
    for (int i = 0; i < 4; ++i)
        ages.push_back(lifetime * (first + (last - first) * (i + any.real()) / 4));
    const Vec3 tint = any.vec3(0.8, 1);
    return in_a_row(ages, lifetime, tint, any.real(0.6, 1));
}

std::string mention_magenta(const Values& /*in*/, const Values& out) {
    if (!has_magenta(out["image"].image)) return "";
    return "You return an opacity below 0 or above 1, which the check draws in magenta.";
}

void check_fade_with_age(Checks& checks, const SharedEasel& easel) {
    const auto add = [&](const char* name, double share) -> Check& {
        return checks.add("fade_with_age", name, share)
            .probe(drawing_flat(easel, "fade_with_age.vert"))
            .observes(mention_magenta);
    };
    const Vec3 white{1, 1, 1};
    add("fading in", 2).example(in_a_row({0, 0.25, 0.5, 1}, 5, white, 1)).cases(2, [](Random& any) {
        return any_row(any, 0, 0.2);
    });
    add("fading out", 4)
        .example(in_a_row({1, 3, 4, 5}, 5, white, 1))
        .example(in_a_row({1, 2, 3, 4}, 5, {1, 0.75, 0}, 0.5))
        .cases(2, [](Random& any) { return any_row(any, 0.2, 1); });
    add("the end of the lifetime, and after it", 1)
        .example(in_a_row({4.7, 5.25, 8, 6000}, 5, white, 1))
        .cases(1, [](Random& any) { return any_row(any, 0.6, 2); });
    add("short and long lives, and faint or dark particles", 1)
        .example(in_a_row({0.0001, 0.001, 0.003, 0.0045}, 0.005, white, 1))
        .example(in_a_row({400, 4000, 12000, 18000}, 20000, white, 1))
        .example(in_a_row({0.75, 1, 1.5, 2}, 5, white, 0.07))
        .example(in_a_row({0.75, 1, 1.5, 2}, 5, {0.07, 0.07, 0.07}, 1))
        .cases(1, [=](Random& any) {
            const double lifetime = any_unit(any) * any.integer(1, 9);
            return in_a_row(
                {lifetime / 20, lifetime / 5, lifetime / 2, lifetime * any.real(0.6, 0.9)},
                lifetime, white, 1);
        });
}

}  // namespace
}  // namespace motes::sprites

void motes::define_checks(Checks& checks) {
    using namespace sprites;
    checks.prepare = [] { return std::make_shared<gl::HeadlessContext>(); };
    const auto easel = std::make_shared<Easel>();
    check_squares(checks, easel);
    check_size_by_distance(checks, easel);
    check_round_points(checks, easel);
    check_textured_sprite(checks, easel);
    check_spinning_sprite(checks, easel);
    check_fade_with_age(checks, easel);
}
