#include "checks.hpp"

namespace motes::collisions {
namespace {

struct Touch {
    Vec3 velocity;
    Vec3 normal;
};

Touch any_touch(Random& any, double normal_speed, double sliding_speed) {
    const Vec3 normal = any.direction3();
    return {normal_speed * normal + sliding_speed * any_direction_across(any, normal), normal};
}

bool is_no_faster(const Values& in, const Values& out) {
    return length(out["velocity"].vec3()) <= length(in["velocity"].vec3()) + 1e-3;
}

Values impact(Touch touch, double ball_dampening, double surface_dampening) {
    return {{"velocity", touch.velocity},
            {"normal", touch.normal},
            {"ball_dampening", ball_dampening},
            {"surface_dampening", surface_dampening}};
}

Values any_impact(Random& any, double normal_speed) {
    const Touch touch = any_touch(any, normal_speed, any.real(0.5, 6));
    const Vec2 dampenings = any.vec2(0.05, 0.45);
    return impact(touch, dampenings.x, dampenings.y);
}

void check_bounce(Checks& checks) {
    checks.add("bounce", "arriving", 3)
        .example(impact({{0, -10, 0}, up}, 0, 0))
        .example(impact({{3, -10, 0}, up}, 0.2, 0))
        .example(impact({{3, -10, 0}, up}, 0.2, 0.5))
        .example(impact({{3, -10, 0}, up}, 0, 1))
        .cases(8, [](Random& any) { return any_impact(any, any.real(-8, -0.5)); })
        .calls(&Tasks::bounce, "velocity")
        .obeys("a bounce never adds energy", is_no_faster);
    checks.add("bounce", "arriving or leaving")
        .example(impact({{3, -4, 0}, up}, 0.2, 0.5))
        .example(impact({{3, 4, 0}, up}, 0.2, 0.5))
        .example(impact({{3, 0, 0}, up}, 0.2, 0.5))
        .cases(4, [](Random& any) { return any_impact(any, any_signed(any, 0.5, 8)); })
        .calls(&Tasks::bounce, "velocity");
}

Values scrape(Touch touch, double friction, double kick) {
    return {{"velocity", touch.velocity},
            {"normal", touch.normal},
            {"friction", friction},
            {"kick", kick}};
}

/// The sliding speed is `times_the_loss` times what friction can take.
Values any_scrape(Random& any, double times_the_loss) {
    const double friction = any.real(0.1, 1.2);
    const double kick = any.real(1, 4);
    return scrape(any_touch(any, any.real(0.5, 4), times_the_loss * friction * kick), friction,
                  kick);
}

void check_friction(Checks& checks) {
    checks.add("apply_friction", "slows the sliding", 2)
        .example(scrape({{5, 0, 0}, up}, 0.5, 4))
        .example(scrape({{5, 2, 0}, up}, 0.5, 4))
        .example(scrape({{-3, 2, 4}, up}, 0.5, 4))
        .example(scrape({{5, 2, 0}, up}, 0.5, 0))
        .cases(8, [](Random& any) { return any_scrape(any, any.real(1.2, 4)); })
        .calls(&Tasks::apply_friction, "velocity")
        .obeys("friction never adds energy", is_no_faster);
    checks.add("apply_friction", "stops it, and no more")
        .example(scrape({{1, 2, 0}, up}, 0.5, 6))
        .example(scrape({{0, 2, 0}, up}, 0.5, 4))
        .example(scrape({{0, 2, 0}, up}, 0, 4))
        .cases(4, [](Random& any) { return any_scrape(any, any.real(0.1, 0.8)); })
        .calls(&Tasks::apply_friction, "velocity");
}

void check_roughness(Checks& checks) {
    const auto bump = [](Vec3 normal, Vec3 jitter, double roughness) {
        return Values{{"normal", normal}, {"jitter", jitter}, {"roughness", roughness}};
    };
    checks.add("rough_normal", "the tilted normal")
        .example(bump(up, {1, 0, 0}, 0.75))
        .example(bump(up, {0.6, 0.8, 0}, 0.5))
        .example(bump(up, {0.6, 0.8, 0}, 0))
        .example(bump(up, {0, -1, 0}, 0.5))
        .example(bump(up, {0, -0.8, 0.6}, 1.5))
        .cases(8,
               [bump](Random& any) {
                   const Vec3 normal = any.direction3();
                   const Vec3 jitter = any.direction3();
                   return bump(normal, jitter, any.real(0.1, 1.5));
               })
        .calls(&Tasks::rough_normal, "normal")
        .obeys("a normal has length 1", [](const Values&, const Values& out) {
            return abs(length(out["normal"].vec3()) - 1) < 1e-3;
        });
}

Values hop(Touch touch, Vec3 gravity, double shortest_hop) {
    return {{"velocity", touch.velocity},
            {"normal", touch.normal},
            {"gravity", gravity},
            {"shortest_hop", shortest_hop}};
}

/// `pressing` is gravity's part into the surface, and `slope` its part along it.
Values any_hop(Random& any, double pressing, double slope) {
    const double shortest_hop = any.real(0.1, 0.4);
    const double share = any.integer(0, 1) == 0 ? any.real(0.2, 0.9) : any.real(1.1, 3);
    const Touch touch = any_touch(any, share * abs(pressing) * shortest_hop / 2, any.real(0.5, 4));
    const Vec3 downhill = any_direction_across(any, touch.normal);
    return hop(touch, slope * downhill - pressing * touch.normal, shortest_hop);
}

void check_rest(Checks& checks) {
    const Vec3 gravity{0, -10, 0};
    checks.add("come_to_rest", "on level ground", 2)
        .example(hop({{0, 0.25, 0}, up}, gravity, 0.1))
        .example(hop({{0, 2, 0}, up}, gravity, 0.1))
        .example(hop({{0, 0.75, 0}, up}, gravity, 0.1))
        .example(hop({{3, 0.25, 0}, up}, gravity, 0.1))
        .example(hop({{3, 0, 0}, up}, gravity, 0.1))
        // The answer is only yes or no, so it takes cases on both sides of each wrong rule's
        // threshold to tell that rule from others.
        .example(hop({{0, 0.48, 0}, up}, gravity, 0.1))
        .example(hop({{0, 0.52, 0}, up}, gravity, 0.1))
        .example(hop({{0, 0.96, 0}, up}, gravity, 0.1))
        .example(hop({{0, 1.04, 0}, up}, gravity, 0.1))
        .example(hop({{0.35, 0.3, 0}, up}, gravity, 0.1))
        .example(hop({{0.45, 0.3, 0}, up}, gravity, 0.1))
        .example(hop({{0, 2.9, 0}, up}, {0, -3, 0}, 2))
        .example(hop({{0, 3.1, 0}, up}, {0, -3, 0}, 2))
        .example(hop({{0, 5.8, 0}, up}, {0, -3, 0}, 2))
        .example(hop({{0, 6.2, 0}, up}, {0, -3, 0}, 2))
        .cases(6, [](Random& any) { return any_hop(any, any.real(2, 12), 0); })
        .calls(&Tasks::come_to_rest, "velocity");
    checks.add("come_to_rest", "on slopes, walls and ceilings")
        .example(hop({{0.08, 0.06, 0}, {0.8, 0.6, 0}}, gravity, 0.1))
        .example(hop({{0.32, 0.24, 0}, {0.8, 0.6, 0}}, gravity, 0.1))
        .example(hop({{0, -0.25, 0}, {0, -1, 0}}, gravity, 0.1))
        .example(hop({{0.25, 0, 0}, {1, 0, 0}}, gravity, 0.1))
        .example(hop({{0, -2, 0}, {0, -1, 0}}, gravity, 0.1))
        .example(hop({{0.48, 0, 0}, {1, 0, 0}}, gravity, 0.1))
        .example(hop({{0.52, 0, 0}, {1, 0, 0}}, gravity, 0.1))
        .cases(6,
               [](Random& any) {
                   const double pressing = any_signed(any, 2, 10);
                   return any_hop(any, pressing, any.real(2, 10));
               })
        .calls(&Tasks::come_to_rest, "velocity");
}

}  // namespace

void check_responses(Checks& checks) {
    check_bounce(checks);
    check_friction(checks);
    check_roughness(checks);
    check_rest(checks);
}

}  // namespace motes::collisions
