#include "autograder/checks/task_checks.hpp"
#include "tasks.hpp"

namespace motes::collisions {
namespace {

constexpr Vec3 up{0, 1, 0};

/// A random unit vector at right angles to the unit vector `axis`.
Vec3 any_direction_across(Random& any, Vec3 axis) {
    const Vec3 first = normalize(cross(axis, abs(axis.y) < 0.9 ? up : Vec3{1, 0, 0}));
    const Vec2 turn = any.direction2();
    return turn.x * first + turn.y * cross(axis, first);
}

/// Of a size between `least` and `most`, and of either sign.
double any_signed(Random& any, double least, double most) {
    const double size = any.real(least, most);
    return any.integer(0, 1) == 0 ? size : -size;
}

/// A miss may carry any fraction and normal.
Contact plain_if_a_miss(Contact contact) {
    return contact.hit ? contact : Contact{};
}

/// A step whose ends are the given heights above where the ball would just touch.
auto any_plane_case(Random& any, double before, double after) {
    const Plane plane{any.vec3(-3, 3), any.direction3()};
    const double radius = any.real(0.1, 1);
    const auto at_height = [&](double height) {
        const Vec3 aside = any_direction_across(any, plane.normal);
        return plane.point + any.real(0, 3) * aside + (radius + height) * plane.normal;
    };
    return Inputs{at_height(before), at_height(after), radius, plane};
}

void check_plane(Checks& checks) {
    const Plane floor{{0, 0, 0}, up};
    const auto step = task(checks, &Tasks::plane_contact).measures(plain_if_a_miss);
    step.check("starting clear", 2)
        .example({0, 2, 0}, {0, -2, 0}, 1, floor)
        .example({0, 2, 0}, {3, 0.5, 0}, 1, floor)  // only its skin gets there
        .example({0, 4, 0}, {0, 2, 0}, 1, floor)    // stops short
        .example({0, 2, 0}, {0, 4, 0}, 1, floor)    // leaves
        .example({0, 2, 0}, {3, 2, 0}, 1, floor)    // flies level
        .example({0, 0, 0}, {8, 0, 0}, 1, {{3, 0, 0}, {-1, 0, 0}})
        .cases(8, [](Random& any) {
            const double before = any.real(0.3, 4);
            return any_plane_case(any, before, any_signed(any, 0.3, 4));
        });
    step.check("starting in contact")
        .example({0, 1, 0}, {0, 0, 0}, 1, floor)
        .example({0, 0.5, 0}, {0, -0.5, 0}, 1, floor)
        .example({0, 0.5, 0}, {0, 0.75, 0}, 1, floor)  // on its way out
        .example({0, 0.5, 0}, {0, 3, 0}, 1, floor)
        .example({0, 1, 0}, {3, 1, 0}, 1, floor)    // slides
        .example({0, -2, 0}, {0, -3, 0}, 1, floor)  // wholly behind the plane
        .example({0, -3, 0}, {0, -2, 0}, 1, floor)
        .cases(6, [](Random& any) {
            const double before = any.real(-2, -0.1);
            return any_plane_case(any, before, before + any_signed(any, 0.3, 3));
        });
}

/// A step along a line that passes `aside` from the sphere's centre, from `start` to `end`, which
/// are counted from the line's nearest point. All three are in units of the sum of the radii.
auto any_sphere_case(Random& any, double aside, double start, double end) {
    const Sphere sphere{any.vec3(-3, 3), any.real(0.5, 2)};
    const double radius = any.real(0.1, 1);
    const Vec3 heading = any.direction3();
    const double reach = radius + sphere.radius;
    const Vec3 nearest = sphere.centre + reach * aside * any_direction_across(any, heading);
    return Inputs{nearest + reach * start * heading, nearest + reach * end * heading, radius,
                  sphere};
}

auto any_clear_start(Random& any) {
    const double aside = any.real(0, 0.8);
    const double start = any.real(-3, -1.8);
    const double near = any.real(1.1, 1.5);
    const int kind = any.integer(0, 5);
    if (kind == 0) return any_sphere_case(any, aside, start, -near);  // stops short
    if (kind == 1) return any_sphere_case(any, near, start, -start);  // passes by
    if (kind == 2) return any_sphere_case(any, aside, near, -start);  // leaves
    return any_sphere_case(any, aside, start, any.real(-0.4, 3));
}

void check_sphere(Checks& checks) {
    const Sphere dome{{0, 0, 0}, 4};
    const auto step = task(checks, &Tasks::sphere_contact).measures(plain_if_a_miss).within(1e-4);
    step.check("starting clear", 3)
        .example({0, 7, 0}, {0, 2, 0}, 1, dome)
        .example({0, 10, 0}, {0, -10, 0}, 1, dome)  // right through
        .example({3, 8, 0}, {3, -8, 0}, 1, dome)    // off centre
        .example({0, 9, 0}, {0, 7, 0}, 1, dome)     // stops short
        .example({6, 8, 0}, {6, -8, 0}, 1, dome)    // passes by
        .example({0, 7, 0}, {0, 9, 0}, 1, dome)     // leaves
        .example({0, 7, 0}, {0, 7, 0}, 1, dome)     // stays still
        .cases(10, any_clear_start);
    step.check("starting in contact")
        .example({0, 5, 0}, {0, 3, 0}, 1, dome)
        .example({0, 4.5, 0}, {1, 3, 0}, 1, dome)
        .example({0, 4.5, 0}, {0, 4.75, 0}, 1, dome)  // on its way out
        .example({0, 4.5, 0}, {0, 7, 0}, 1, dome)
        .example({0, 2, 0}, {0, -9, 0}, 1, dome)  // heads further in, and ends outside
        .cases(6, [](Random& any) {
            const double aside = any.real(0, 0.6);
            const double start = any_signed(any, 0.3, 0.7);
            return any_sphere_case(any, aside, start, start + any.real(0.2, 2.5));
        });
}

Vec3 any_velocity(Random& any, Vec3 normal, double normal_speed, double sliding_speed) {
    return normal_speed * normal + sliding_speed * any_direction_across(any, normal);
}

bool is_no_faster(Vec3 after, Vec3 before, Vec3 /*normal*/, double, double) {
    return length(after) <= length(before) + 1e-3;
}

auto any_impact(Random& any, double normal_speed) {
    const double sliding_speed = any.real(0.5, 6);
    const Vec3 normal = any.direction3();
    return Inputs{any_velocity(any, normal, normal_speed, sliding_speed), normal,
                  any.real(0.05, 0.45), any.real(0.05, 0.45)};
}

void check_bounce(Checks& checks) {
    const auto impact = task(checks, &Tasks::bounce, "velocity");
    impact.check("arriving", 3)
        .example({0, -10, 0}, up, 0, 0)
        .example({3, -10, 0}, up, 0.2, 0)
        .example({3, -10, 0}, up, 0.2, 0.5)
        .example({3, -10, 0}, up, 0, 1)
        .cases(8, [](Random& any) { return any_impact(any, any.real(-8, -0.5)); })
        .obeys("a bounce never adds energy", is_no_faster);
    impact.check("arriving or leaving")
        .example({3, -4, 0}, up, 0.2, 0.5)
        .example({3, 4, 0}, up, 0.2, 0.5)
        .example({3, 0, 0}, up, 0.2, 0.5)
        .cases(4, [](Random& any) { return any_impact(any, any_signed(any, 0.5, 8)); });
}

/// The sliding speed is from `least` to `most` times what friction can take.
auto any_scrape(Random& any, double least, double most) {
    const double times = any.real(least, most);
    const double friction = any.real(0.1, 1.2);
    const double kick = any.real(1, 4);
    const double normal_speed = any.real(0.5, 4);
    const Vec3 normal = any.direction3();
    return Inputs{any_velocity(any, normal, normal_speed, times * friction * kick), normal,
                  friction, kick};
}

void check_friction(Checks& checks) {
    const auto scrape = task(checks, &Tasks::apply_friction, "velocity");
    scrape.check("slows the sliding", 2)
        .example({5, 0, 0}, up, 0.5, 4)
        .example({5, 2, 0}, up, 0.5, 4)
        .example({-3, 2, 4}, up, 0.5, 4)
        .example({5, 2, 0}, up, 0.5, 0)
        .cases(8, any_scrape, 1.2, 4)
        .obeys("friction never adds energy", is_no_faster);
    scrape.check("stops it, and no more")
        .example({1, 2, 0}, up, 0.5, 6)
        .example({0, 2, 0}, up, 0.5, 4)
        .example({0, 2, 0}, up, 0, 4)
        .cases(4, any_scrape, 0.1, 0.8);
}

void check_roughness(Checks& checks) {
    task(checks, &Tasks::rough_normal, "normal")
        .check("the tilted normal")
        .obeys("a normal has length 1", [](Vec3 tilted) { return abs(length(tilted) - 1) < 1e-3; })
        .example(up, {1, 0, 0}, 0.75)
        .example(up, {0.6, 0.8, 0}, 0.5)
        .example(up, {0.6, 0.8, 0}, 0)
        .example(up, {0, -1, 0}, 0.5)
        .example(up, {0, -0.8, 0.6}, 1.5)
        .cases(8, [](Random& any) {
            return Inputs{any.direction3(), any.direction3(), any.real(0.1, 1.5)};
        });
}

/// `pressing` is gravity's part into the surface, and `slope` its part along it.
auto any_hop(Random& any, double pressing, double slope) {
    const double shortest_hop = any.real(0.1, 0.4);
    const double share = any.integer(0, 1) == 0 ? any.real(0.2, 0.9) : any.real(1.1, 3);
    const double sliding_speed = any.real(0.5, 4);
    const Vec3 normal = any.direction3();
    return Inputs{
        any_velocity(any, normal, share * abs(pressing) * shortest_hop / 2, sliding_speed), normal,
        any_velocity(any, normal, -pressing, slope), shortest_hop};
}

void check_rest(Checks& checks) {
    const Vec3 gravity{0, -10, 0};
    const auto hop = task(checks, &Tasks::come_to_rest, "velocity");
    const auto level = hop.check("on level ground", 2);
    // The answer is only yes or no, so it takes cases on both sides of each wrong rule's threshold
    // to tell that rule from others.
    for (const Vec2& velocity : {Vec2{0, 0.25},
                                 {0, 2},
                                 {0, 0.75},
                                 {3, 0.25},
                                 {3, 0},
                                 {0, 0.48},
                                 {0, 0.52},
                                 {0, 0.96},
                                 {0, 1.04},
                                 {0.35, 0.3},
                                 {0.45, 0.3}})
        level.example({velocity, 0}, up, gravity, 0.1);
    for (const double speed : {2.9, 3.1, 5.8, 6.2}) level.example(speed * up, up, {0, -3, 0}, 2);
    level.cases(6, [](Random& any) { return any_hop(any, any.real(2, 12), 0); });
    hop.check("on slopes, walls and ceilings")
        .example({0.08, 0.06, 0}, {0.8, 0.6, 0}, gravity, 0.1)
        .example({0.32, 0.24, 0}, {0.8, 0.6, 0}, gravity, 0.1)
        .example({0, -0.25, 0}, {0, -1, 0}, gravity, 0.1)
        .example({0.25, 0, 0}, {1, 0, 0}, gravity, 0.1)
        .example({0, -2, 0}, {0, -1, 0}, gravity, 0.1)
        .example({0.48, 0, 0}, {1, 0, 0}, gravity, 0.1)
        .example({0.52, 0, 0}, {1, 0, 0}, gravity, 0.1)
        .cases(6, [](Random& any) {
            const double pressing = any_signed(any, 2, 10);
            return any_hop(any, pressing, any.real(2, 10));
        });
}

}  // namespace
}  // namespace motes::collisions

void motes::define_checks(Checks& checks) {
    using namespace collisions;
    check_plane(checks);
    check_sphere(checks);
    check_bounce(checks);
    check_friction(checks);
    check_roughness(checks);
    check_rest(checks);
}
