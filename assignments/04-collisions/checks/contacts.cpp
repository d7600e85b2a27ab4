#include "checks.hpp"

namespace motes::collisions {
namespace {

/// A miss may carry any fraction and normal.
Values contact_values(Contact contact) {
    if (!contact.hit) contact = {};
    return {{"hit", contact.hit}, {"fraction", contact.fraction}, {"normal", contact.normal}};
}

Values plane_case(Vec3 from, Vec3 to, double radius = 1, Plane plane = {{0, 0, 0}, up}) {
    return {{"from", from},
            {"to", to},
            {"radius", radius},
            {"plane.point", plane.point},
            {"plane.normal", plane.normal}};
}

/// A step whose ends are the given heights above where the ball would just touch.
Values any_plane_case(Random& any, double before, double after) {
    const Plane plane{any.vec3(-3, 3), any.direction3()};
    const double radius = any.real(0.1, 1);
    const auto at_height = [&](double height) {
        const Vec3 aside = any_direction_across(any, plane.normal);
        return plane.point + any.real(0, 3) * aside + (radius + height) * plane.normal;
    };
    const Vec3 from = at_height(before);
    return plane_case(from, at_height(after), radius, plane);
}

void check_plane(Checks& checks) {
    const auto contact = [](const Tasks& code, const Values& in) {
        return contact_values(code.plane_contact(in["from"], in["to"], in["radius"],
                                                 {in["plane.point"], in["plane.normal"]}));
    };
    checks.add("plane_contact", "starting clear", 2)
        .example(plane_case({0, 2, 0}, {0, -2, 0}))
        .example(plane_case({0, 2, 0}, {3, 0.5, 0}))  // only its skin gets there
        .example(plane_case({0, 4, 0}, {0, 2, 0}))    // stops short
        .example(plane_case({0, 2, 0}, {0, 4, 0}))    // leaves
        .example(plane_case({0, 2, 0}, {3, 2, 0}))    // flies level
        .example(plane_case({0, 0, 0}, {8, 0, 0}, 1, {{3, 0, 0}, {-1, 0, 0}}))
        .cases(8,
               [](Random& any) {
                   const double before = any.real(0.3, 4);
                   return any_plane_case(any, before, any_signed(any, 0.3, 4));
               })
        .probe(contact);
    checks.add("plane_contact", "starting in contact")
        .example(plane_case({0, 1, 0}, {0, 0, 0}))
        .example(plane_case({0, 0.5, 0}, {0, -0.5, 0}))
        .example(plane_case({0, 0.5, 0}, {0, 0.75, 0}))  // on its way out
        .example(plane_case({0, 0.5, 0}, {0, 3, 0}))
        .example(plane_case({0, 1, 0}, {3, 1, 0}))    // slides
        .example(plane_case({0, -2, 0}, {0, -3, 0}))  // wholly behind the plane
        .example(plane_case({0, -3, 0}, {0, -2, 0}))
        .cases(6,
               [](Random& any) {
                   const double before = any.real(-2, -0.1);
                   return any_plane_case(any, before, before + any_signed(any, 0.3, 3));
               })
        .probe(contact);
}

Values sphere_case(Vec3 from, Vec3 to, double radius = 1, Sphere sphere = {{0, 0, 0}, 4}) {
    return {{"from", from},
            {"to", to},
            {"radius", radius},
            {"sphere.centre", sphere.centre},
            {"sphere.radius", sphere.radius}};
}

/// A step along a line that passes `aside` from the sphere's centre, from `start` to `end`, which
/// are counted from the line's nearest point. All three are in units of the sum of the radii.
Values any_sphere_case(Random& any, double aside, double start, double end) {
    const Sphere sphere{any.vec3(-3, 3), any.real(0.5, 2)};
    const double radius = any.real(0.1, 1);
    const Vec3 heading = any.direction3();
    const double reach = radius + sphere.radius;
    const Vec3 nearest = sphere.centre + reach * aside * any_direction_across(any, heading);
    return sphere_case(nearest + reach * start * heading, nearest + reach * end * heading, radius,
                       sphere);
}

Values any_clear_start(Random& any) {
    const double aside = any.real(0, 0.8);
    const double start = any.real(-3, -1.8);
    const double near = any.real(1.1, 1.5);
    switch (any.integer(0, 5)) {
        case 0:  // stops short
            return any_sphere_case(any, aside, start, -near);
        case 1:  // passes by
            return any_sphere_case(any, near, start, -start);
        case 2:  // leaves
            return any_sphere_case(any, aside, near, -start);
        default:
            return any_sphere_case(any, aside, start, any.real(-0.4, 3));
    }
}

void check_sphere(Checks& checks) {
    const auto contact = [](const Tasks& code, const Values& in) {
        return contact_values(code.sphere_contact(in["from"], in["to"], in["radius"],
                                                  {in["sphere.centre"], in["sphere.radius"]}));
    };
    checks.add("sphere_contact", "starting clear", 3)
        .example(sphere_case({0, 7, 0}, {0, 2, 0}))
        .example(sphere_case({0, 10, 0}, {0, -10, 0}))  // right through
        .example(sphere_case({3, 8, 0}, {3, -8, 0}))    // off centre
        .example(sphere_case({0, 9, 0}, {0, 7, 0}))     // stops short
        .example(sphere_case({6, 8, 0}, {6, -8, 0}))    // passes by
        .example(sphere_case({0, 7, 0}, {0, 9, 0}))     // leaves
        .example(sphere_case({0, 7, 0}, {0, 7, 0}))     // stays still
        .cases(10, any_clear_start)
        .within(1e-4)
        .probe(contact);
    checks.add("sphere_contact", "starting in contact")
        .example(sphere_case({0, 5, 0}, {0, 3, 0}))
        .example(sphere_case({0, 4.5, 0}, {1, 3, 0}))
        .example(sphere_case({0, 4.5, 0}, {0, 4.75, 0}))  // on its way out
        .example(sphere_case({0, 4.5, 0}, {0, 7, 0}))
        .example(sphere_case({0, 2, 0}, {0, -9, 0}))  // heads further in, and ends outside
        .cases(6,
               [](Random& any) {
                   const double aside = any.real(0, 0.6);
                   const double start = any_signed(any, 0.3, 0.7);
                   return any_sphere_case(any, aside, start, start + any.real(0.2, 2.5));
               })
        .within(1e-4)
        .probe(contact);
}

}  // namespace

void check_contacts(Checks& checks) {
    check_plane(checks);
    check_sphere(checks);
}

}  // namespace motes::collisions
