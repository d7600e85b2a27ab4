#include "groups.hpp"

namespace motes::forces {
namespace {

constexpr Vec3 still_air{0, 0, 0};

Values body_in(Vec3 wind, Vec3 velocity) {
    return {{"velocity", velocity},
            {"wind", wind},
            {"density", 1.2},
            {"drag_coefficient", 0.5},
            {"area", 2.0}};
}

Values any_body(Random& any, Vec3 wind) {
    return {{"velocity", any.vec3(-15, 15)},
            {"wind", wind},
            {"density", any.real(0.5, 3)},
            {"drag_coefficient", any.real(0.1, 1.3)},
            {"area", any.real(0.2, 3)}};
}

void check_aerodynamic_drag(Checks& checks) {
    checks.add("aerodynamic_drag", "in still air")
        .example(body_in(still_air, {10, 0, 0}))
        .example(body_in(still_air, {0, -10, 0}))
        .example(body_in(still_air, {3, 0, 4}))
        .cases(6, [](Random& any) { return any_body(any, still_air); })
        .calls(&Tasks::aerodynamic_drag, "force");
    checks.add("aerodynamic_drag", "in a wind, and at rest")
        .example(body_in({10, 0, 0}, {0, 0, 0}))
        .example(body_in(still_air, {0, 0, 0}))
        .example(body_in({3, 0, 4}, {3, 0, 4}))
        .cases(6, [](Random& any) { return any_body(any, any.vec3(-10, 10)); })
        .calls(&Tasks::aerodynamic_drag, "force");
}

Values block_at(double depth) {
    return {
        {"depth", depth}, {"height", 2.0}, {"volume", 3.0}, {"fluid_density", 1000.0}, {"g", 10.0}};
}

Values any_block(Random& any, double depth_in_heights) {
    const double height = any.real(0.2, 3);
    return {{"depth", depth_in_heights * height},
            {"height", height},
            {"volume", any.real(0.5, 4)},
            {"fluid_density", any.real(500, 1500)},
            {"g", any.real(1.5, 25)}};
}

void check_buoyancy(Checks& checks) {
    const auto full_force = [](const Values& in) {
        return in["fluid_density"].real() * in["volume"].real() * in["g"].real();
    };
    checks.add("buoyancy", "wholly in or wholly out")
        .example(block_at(5))
        .example(block_at(-5))
        .example(block_at(1.25))
        .example(block_at(-1.25))
        .cases(6,
               [](Random& any) {
                   const double side = any.integer(0, 2) == 0 ? -1 : 1;
                   return any_block(any, side * any.real(0.6, 2.5));
               })
        .within(1e-5, full_force)
        .calls(&Tasks::buoyancy, "force");
    checks.add("buoyancy", "partly in")
        .example(block_at(0))
        .example(block_at(0.5))
        .example(block_at(-0.5))
        .cases(6, [](Random& any) { return any_block(any, any.real(-0.45, 0.45)); })
        .within(1e-5, full_force)
        .calls(&Tasks::buoyancy, "force");
}

void check_lift(Checks& checks) {
    const auto wing = [](Vec3 velocity, Vec3 wind, double coefficient = 0.5) {
        return Values{{"velocity", velocity},
                      {"wind", wind},
                      {"span", Vec3{0, 0, 1}},
                      {"density", 1.2},
                      {"lift_coefficient", coefficient},
                      {"area", 2.0}};
    };
    const auto any_wing = [](Random& any, Vec3 span, Vec3 wind, double sideslip) {
        const Vec3 forward = normalize(cross(span, any.direction3()));
        return Values{{"velocity", wind + forward * any.real(3, 15) + span * sideslip},
                      {"wind", wind},
                      {"span", span},
                      {"density", any.real(0.5, 3)},
                      {"lift_coefficient", any.real(0.2, 1.5) * (any.integer(0, 3) == 0 ? -1 : 1)},
                      {"area", any.real(0.5, 3)}};
    };
    checks.add("lift", "flying straight through still air")
        .example(wing({10, 0, 0}, still_air))
        .example(wing({4, -3, 0}, still_air))
        .example(wing({10, 0, 0}, still_air, -0.5))
        .cases(6, [any_wing](Random& any) { return any_wing(any, any.direction3(), still_air, 0); })
        .calls(&Tasks::lift, "force");
    checks.add("lift", "in a wind, slipping sideways, and at rest")
        .example(wing({0, 0, 0}, {-10, 0, 0}))
        .example(wing({4, 0, 3}, still_air))
        .example(wing({0, 0, 0}, still_air))
        .example(wing({0, 0, 5}, still_air))
        .cases(6,
               [any_wing](Random& any) {
                   const Vec3 span = any.direction3();
                   const Vec3 wind = any.vec3(-5, 5);
                   return any_wing(any, span, wind, any.real(-5, 5));
               })
        .calls(&Tasks::lift, "force");
}

void check_vortex(Checks& checks) {
    const auto upright = [](Vec3 position, Vec3 centre = {}, double rate = 10) {
        return Values{{"position", position},
                      {"centre", centre},
                      {"axis", Vec3{0, 1, 0}},
                      {"rate", rate},
                      {"core", 2.0}};
    };
    checks.add("vortex_wind", "level with the centre of an upright vortex")
        .example(upright({2, 0, 0}))
        .example(upright({0, 0, 4}))
        .example(upright({2, 0, 0}, {}, -10))
        .cases(4,
               [upright](Random& any) {
                   return upright({any.real(-5, 5), 0, any.real(-5, 5)});
               })
        .calls(&Tasks::vortex_wind, "velocity");
    checks.add("vortex_wind", "anywhere, about any axis")
        .example(upright({2, 3, 0}))
        .example(upright({5, 0, 0}, {3, 0, 0}))
        .example(upright({0, 0, 0}))
        .example(upright({0, 3, 0}))
        .cases(8,
               [](Random& any) {
                   return Values{{"position", any.vec3(-4, 4)},
                                 {"centre", any.vec3(-2, 2)},
                                 {"axis", any.direction3()},
                                 {"rate", any.real(-10, 10)},
                                 {"core", any.real(0.5, 3)}};
               })
        .calls(&Tasks::vortex_wind, "velocity");
}

}  // namespace

void check_fluids(Checks& checks) {
    check_aerodynamic_drag(checks);
    check_buoyancy(checks);
    check_lift(checks);
    check_vortex(checks);
}

}  // namespace motes::forces
