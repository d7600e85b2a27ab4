#include "groups.hpp"

namespace motes::forces {
namespace {

void check_weight(Checks& checks) {
    checks.add("weight", "the force")
        .example({{"mass", 2.0}, {"g", 10.0}})
        .cases(6,
               [](Random& any) {
                   return Values{{"mass", any.real(0.1, 20)}, {"g", any.real(1.5, 25)}};
               })
        .calls(&Tasks::weight, "force");
}

void check_viscous_drag(Checks& checks) {
    checks.add("viscous_drag", "the force")
        .example({{"velocity", Vec3{3, 0, -4}}, {"k", 0.5}})
        .example({{"velocity", Vec3{0, 0, 0}}, {"k", 0.5}})
        .cases(6,
               [](Random& any) {
                   return Values{{"velocity", any.vec3(-20, 20)}, {"k", any.real(0.1, 5)}};
               })
        .calls(&Tasks::viscous_drag, "force");
}

void check_acceleration(Checks& checks) {
    using Forces = std::vector<Vec3>;
    checks.add("acceleration", "any number of forces")
        .example({{"forces", Forces{{0, -20, 0}, {6, 0, 0}}}, {"mass", 2.0}})
        .example({{"forces", Forces{{0, -20, 0}}}, {"mass", 2.0}})
        .example({{"forces", Forces{{0, -20, 0}, {6, 0, 0}, {0, 8, 4}}}, {"mass", 4.0}})
        .example({{"forces", Forces{}}, {"mass", 2.0}})
        .example({{"forces", Forces(8, {1, 2, 3})}, {"mass", 0.5}})
        .cases(6,
               [](Random& any) {
                   Forces forces(any.integer(1, 6));
                   for (Vec3& force : forces) force = any.vec3(-20, 20);
                   return Values{{"forces", forces}, {"mass", any.real(0.5, 5)}};
               })
        .probe([](const Tasks& code, const Values& in) {
            const Forces forces = in["forces"];
            return Values{{"acceleration", code.acceleration(forces, in["mass"])}};
        });
}

void check_gravitation(Checks& checks) {
    const auto pull = [](Vec3 position, double mass, Vec3 centre, double centre_mass,
                         double big_g) {
        return Values{{"position", position},
                      {"mass", mass},
                      {"centre", centre},
                      {"centre_mass", centre_mass},
                      {"big_g", big_g}};
    };
    checks.add("gravitation", "the inverse square", 3)
        .example(pull({2, 0, 0}, 1, {0, 0, 0}, 8, 1))
        .example(pull({1, 4, 4}, 2, {1, 1, 0}, 25, 5))
        .example(pull({0, 0.125, 0}, 1, {0, 0, 0}, 1, 1))  // close, to show any softening
        .cases(8,
               [pull](Random& any) {
                   const Vec3 centre = any.vec3(-3, 3);
                   const Vec3 direction = any.direction3();
                   const Vec3 position = centre + direction * any.real(1, 4);
                   const double mass = any.real(0.5, 4);
                   const double centre_mass = any.real(5, 30);
                   return pull(position, mass, centre, centre_mass, any.real(0.5, 3));
               })
        .calls(&Tasks::gravitation, "force");

    // Half of the cases are elsewhere, so that returning zero for everything earns nothing.
    checks.add("gravitation", "at the centre itself")
        .example(pull({3, 2, 3}, 1, {1, 2, 3}, 8, 1))
        .example(pull({1, 2, 3}, 1, {1, 2, 3}, 8, 1))
        .cases(4,
               [pull](Random& any) {
                   const Vec3 centre = any.vec3(-3, 3);
                   const Vec3 offset = 2 * any.direction3();
                   const bool apart = any.integer(0, 1) == 1;
                   return pull(apart ? centre + offset : centre, 1, centre, any.real(5, 30), 1);
               })
        .calls(&Tasks::gravitation, "force");
}

}  // namespace

void check_forces(Checks& checks) {
    check_weight(checks);
    check_viscous_drag(checks);
    check_acceleration(checks);
    check_gravitation(checks);
}

}  // namespace motes::forces
