// Every point stays clear of the image's border, where drivers differ, and under 64 pixels wide,
// which is all that some can draw.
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
            {"eye", eye},
            {"yaw", yaw},
            {"field of view", field_of_view}};
}

Values viewed(Vec3 position, double size, Vec3 eye, double yaw, const Quantity& more) {
    return {{"position", position}, {"size", size}, {"eye", eye}, {"yaw", yaw}, more};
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
    checks.add("squares", "place and size", 3)
        .example(viewed({1, 0.5, -4}, 24, {0, 0, 0}, 0, {"pixel_ratio", 1.0}))
        .example(viewed({1, 0.5, -4}, 24, {0.5, 0.25, 0}, 0, {"pixel_ratio", 1.0}))
        .example(viewed({0, 0, 0}, 24, {0, 0.5, 3}, 0.25, {"pixel_ratio", 1.0}))
        .cases(2, [=](Random& any) { return any_squares(any, 1); })
        .probe(draw)
        .observes(why_empty);
    checks.add("squares", "a dense screen")
        .example(viewed({1, 0.5, -4}, 20, {0, 0, 0}, 0, {"pixel_ratio", 2.0}))
        .cases(1, [=](Random& any) { return any_squares(any, any.real(1.5, 2)); })
        .probe(draw);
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
    checks.add("size_by_distance", "a 90 degree lens")
        .example(viewed({0, 0, -2}, 1, {0, 0, 0}, 0, wide))
        .example(viewed({0, 0, -4}, 1, {0, 0, 0}, 0, wide))
        .example(viewed({1.5, 0.75, 0}, 2, {0, 0, 2}, 0, wide))
        .cases(2, [=](Random& any) { return any_cards(any, 90); })
        .probe(draw)
        .observes(why_empty);
    checks.add("size_by_distance", "other lenses")
        .example(viewed({0, 0, -2}, 1, {0, 0, 0}, 0, {"field of view", 60.0}))
        .cases(2, [=](Random& any) { return any_cards(any, any.integer(30, 70)); })
        .probe(draw);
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

void check_round_points(Checks& checks, const SharedEasel& easel) {
    checks.add("round_points", "one disc", 2)
        .example(middle_point({1, 0.75, 0}, {"opacity", 1.0}))
        .cases(2, any_point)
        .probe(drawing_flat(easel, "round_points.frag"));
    checks.add("round_points", "a disc behind another")
        .example({{"centre", Centres{{50, 38}, {80, 60}}}, {"size", 60.0}})
        .cases(1,
               [](Random& any) {
                   const Vec2 behind{any.integer(76, 86), any.integer(58, 63)};
                   return Values{{"centre", Centres{{50, 36}, behind}}, {"size", 60.0}};
               })
        .probe(drawing_flat(easel, "round_points.frag"));
}

void check_textured_sprite(Checks& checks, const SharedEasel& easel) {
    checks.add("textured_sprite", "the picture")
        .example(middle_point({1, 1, 1}, {"opacity", 1.0}))
        .cases(1,
               [](Random& any) {
                   const Values point = any_point(any);
                   return Values{point["centre"], point["size"], {"tint", Vec3{1, 1, 1}}};
               })
        .probe(drawing_flat(easel, "textured_sprite.frag"));
    checks.add("textured_sprite", "its tint")
        .example(middle_point({1, 0.5, 0}, {"opacity", 1.0}))
        .example(middle_point({1, 1, 1}, {"opacity", 0.5}))
        .cases(2, any_point)
        .probe(drawing_flat(easel, "textured_sprite.frag"));
}

void check_spinning_sprite(Checks& checks, const SharedEasel& easel) {
    // Near a quarter turn, the corners that are cut off would be slivers too thin to judge.
    const auto any_turn = [](Random& any) {
        Values in = any_point(any);
        const double quarters = any.integer(-6, 6);
        in.quantities.emplace_back("angle", quarters * pi / 2 + any.real(0.4, 1.2));
        return in;
    };
    checks.add("spinning_sprite", "the turn", 3)
        .example(middle_point({1, 1, 1}, {"angle", 0.5}))
        .example(middle_point({1, 0.5, 0}, {"angle", -2.0}))
        .cases(3, any_turn)
        .probe(drawing_flat(easel, "spinning_sprite.frag", Card::clear_round_the_edge));
    checks.add("spinning_sprite", "nothing outside the picture")
        .example(middle_point({1, 1, 1}, {"angle", 0.75}))
        .cases(1, any_turn)
        .probe(drawing_flat(easel, "spinning_sprite.frag", Card::solid));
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

void check_fade_with_age(Checks& checks, const SharedEasel& easel) {
    checks.add("fade_with_age", "fading in")
        .example(in_a_row({0, 0.25, 0.5, 1}, 5, {1, 1, 1}, 1))
        .cases(2, [](Random& any) { return any_row(any, 0, 0.2); })
        .probe(drawing_flat(easel, "fade_with_age.vert"));
    checks.add("fade_with_age", "fading out", 2)
        .example(in_a_row({1, 3, 5, 8}, 5, {1, 1, 1}, 1))
        .example(in_a_row({1, 2, 3, 4}, 5, {1, 0.75, 0}, 0.5))
        .cases(2, [](Random& any) { return any_row(any, 0.2, 1.4); })
        .probe(drawing_flat(easel, "fade_with_age.vert"));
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
