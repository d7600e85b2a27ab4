#include <array>

#include "autograder/tests/reference.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::satellite {
namespace {

std::vector<TableRow> encounter(const Tasks& code, const Stepper& step, double dt, Vec2 burn = {}) {
    const Mover satellite{[&](Vec2 at, double) { return code.satellite_velocity(at) + burn; },
                          {25, 0}};
    const Mover asteroid{[](Vec2, double) { return Vec2{-30, -2.5}; }, {50, 25}};
    return code.build_table(step, satellite, asteroid, dt, static_cast<int>(lround(3 / dt)));
}

Approach nearest(const Tasks& code, const std::vector<TableRow>& table) {
    Approach best{0, INFINITY};
    for (std::size_t i = 1; i < table.size(); ++i) {
        const Approach approach = code.closest_approach(table[i - 1], table[i]);
        if (approach.distance < best.distance) best = approach;
    }
    return best;
}

// Burden and Faires, Numerical Analysis, chapter 5: y' = y - t² + 1, y(0) = 0.5, h = 0.2.
TEST_CASE("the three methods reproduce Burden and Faires's table") {
    const Reference<Tasks> code("02");
    const std::vector<std::array<double, 3>> table{
        {0.8000000, 0.8280000, 0.8292933}, {1.1520000, 1.2113600, 1.2140762},
        {1.5504000, 1.6446592, 1.6489220}, {1.9884800, 2.1212842, 2.1272027},
        {2.4581760, 2.6331668, 2.6408227}, {2.9498112, 3.1704634, 3.1798942},
        {3.4517734, 3.7211654, 3.7323401}, {3.9501281, 4.2706218, 4.2834095},
        {4.4281538, 4.8009586, 4.8150857}, {4.8657845, 5.2903695, 5.3053630}};
    const VelocityField field = [](Vec2 y, double t) { return y + Vec2(1 - t * t); };
    const std::array methods{code->euler_step, code->midpoint_step, code->rk4_step};
    for (std::size_t method = 0; method < methods.size(); ++method) {
        Vec2 y(0.5);
        for (std::size_t row = 0; row < table.size(); ++row) {
            y = methods[method](field, y, 0.2 * static_cast<double>(row), 0.2);
            CAPTURE(method, row);
            CHECK(abs(y.x - table[row][method]) < 6e-8);
            CHECK(y.y == y.x);
        }
    }
}

TEST_CASE("the lecture's account of the encounter is true") {
    const Reference<Tasks> code("02");
    const auto euler = encounter(*code, code->euler_step, 0.2);
    CHECK(euler[5].distance == Approx(4.826807));
    CHECK(code->first_collision(euler, 2) == 13);
    CHECK(length(euler[13].satellite_position) == Approx(25 * pow(1.04, 6.5)));

    const auto tunnel = encounter(*code, code->euler_step, 0.25);
    CHECK(code->first_collision(tunnel, 3.038) == -1);
    CHECK(code->first_collision(tunnel, 3.040) != -1);
    CHECK(nearest(*code, tunnel).distance < 2);

    const auto fine = encounter(*code, code->rk4_step, 0.0005);
    CHECK(fine.at(code->first_collision(fine, 2)).t == Approx(2.084520).margin(0.0005));
    CHECK(nearest(*code, fine).distance == Approx(1.449998).margin(2e-6));
    CHECK(nearest(*code, fine).t == Approx(2.183728).margin(1e-4));
}

TEST_CASE("the challenge's budget can be met, with little to spare") {
    const Reference<Tasks> code("02");
    const auto best_miss = [&](double cost) {
        double best = 0;
        for (int degrees = 0; degrees < 360; degrees += 5) {
            const Vec2 burn = cost * Vec2{cos(degrees * pi / 180), sin(degrees * pi / 180)};
            best =
                fmax(best, nearest(*code, encounter(*code, code->rk4_step, 0.01, burn)).distance);
        }
        return best;
    };
    CHECK(best_miss(0.33) > 2);
    CHECK(best_miss(0.30) < 2);
}

TEST_CASE("no moment between two rows is nearer than the closest approach") {
    const Reference<Tasks> code("02");
    Random any(2);
    for (int trial = 0; trial < 200; ++trial) {
        const TableRow before{1, any.vec2(-9, 9), {}, any.vec2(-9, 9)};
        const TableRow after{3, any.vec2(-9, 9), {}, any.vec2(-9, 9)};
        const auto distance_at = [&](double t) {
            return distance(mix(before.satellite_position, after.satellite_position, (t - 1) / 2),
                            mix(before.asteroid_position, after.asteroid_position, (t - 1) / 2));
        };
        const Approach approach = code->closest_approach(before, after);
        REQUIRE((approach.t >= 1 && approach.t <= 3));
        REQUIRE(approach.distance == Approx(distance_at(approach.t)));
        for (int i = 0; i <= 20; ++i)
            REQUIRE(distance_at(1 + 0.1 * i) >= approach.distance - 1e-12);
    }
}

TEST_CASE("the headless demo writes the independently calculated table") {
    const Course course = Course::locate();
    const ScratchFolder folder;
    const Finished finished = run({{course.programs / "motes", "demo", "02", "--reference",
                                    "--headless", "--steps", "15", "--csv", folder / "out.csv"}});
    INFO(finished.errors);
    REQUIRE(finished.succeeded());
    CHECK(read_file(folder / "out.csv") ==
          read_file(course.root / "solutions/02-satellite/tests/euler-0.2.csv"));
}

}  // namespace
}  // namespace motes::satellite
