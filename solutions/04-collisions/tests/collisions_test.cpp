#include "autograder/tests/reference.hpp"
#include "framework/random.hpp"
#include "framework/tests/catch.hpp"
#include "tasks.hpp"

namespace motes::collisions {
namespace {

using bulk::Ball;
using bulk::World;

const Tasks& code() {
    static const Reference<Tasks> reference("04", Purpose::demo);
    return *reference;
}

Ball after(double duration, const Ball& ball, const World& world, double dt = 1e-4) {
    std::vector<Ball> balls{ball};
    for (long i = 0; i < lround(duration / dt); ++i) code().advance_balls(balls, world, dt);
    return balls.front();
}

Approx near(double value, double margin) {
    return Approx(value).margin(margin).epsilon(0);
}

// MATLAB's ballode example: from height 0 at 20 m/s, with g = 9.8 and a restitution of 0.9. The
// times are calculated from those.
TEST_CASE("a ball lands at the times of the ballode example") {
    const World world{.ball_dampening = 0.04, .surface_dampening = 0.0625};
    Ball ball{{0, 0, 0}, {0, 20, 0}};
    for (const double impact : {4.0816, 7.7551, 11.0612}) {
        ball = after(impact + 0.1 - ball.age, ball, world);
        CHECK(ball.last_bounce == near(impact, 5e-4));
    }
    CHECK(ball.bounces == 3);
}

TEST_CASE("hops shrink geometrically, and end when their series says") {
    constexpr double e = 0.64;
    World world{.ball_dampening = 0.2, .surface_dampening = 0.2, .shortest_hop = 0.002};
    const Ball dropped{{0, 2, 0}};
    const double first_landing = sqrt(2 * 2 / 9.8);
    CHECK(after(first_landing * (1 + e), dropped, world).position.y == near(2 * e * e, 1e-3));

    const Ball settled = after(4, dropped, world);
    CHECK(settled.last_bounce == near(first_landing * (1 + e) / (1 - e), 0.01));
    CHECK(settled.position.y == near(0, 1e-5));

    world.shortest_hop = 0.04;
    CHECK(after(6, dropped, world, 1e-3).bounces == 7);  // the eighth hop would last 0.036 s
    world.shortest_hop = 0;
    CHECK(after(6, dropped, world, 1e-3).bounces > 1000);
}

TEST_CASE("a resting ball slides as Coulomb's law says") {
    World world{.ball_dampening = 0.5, .friction = 0.25, .shortest_hop = 0.05};
    const Ball stopped = after(3, {{0, 0, 0}, {3, 0, 4}}, world, 1e-3);
    CHECK(length(stopped.position) == near(5 * 5 / (2 * 0.25 * 9.8), 0.01));
    CHECK(hypot(stopped.velocity.x, stopped.velocity.z) == 0);

    // On this slope the tangent of the angle is 0.75.
    world.ground.normal = {0.6, 0.8, 0};
    const Vec3 downhill{0.8, -0.6, 0};
    CHECK(dot(after(2, {}, world, 1e-3).velocity, downhill) ==
          near(2 * 9.8 * (0.6 - 0.25 * 0.8), 0.02));
    world.friction = 0.8;
    CHECK(dot(after(2, {}, world, 1e-3).velocity, downhill) == near(0, 0.02));
}

TEST_CASE("a contact is the first touch that a fine march along the step finds") {
    Random any(3);
    int hits = 0;
    for (int i = 0; i < 300; ++i) {
        const Vec3 from = any.vec3(-3, 3);
        const Vec3 to = any.vec3(-3, 3);
        const Plane plane{any.vec3(-1, 1), any.direction3()};
        const Sphere sphere{any.vec3(-1, 1), any.real(0.5, 1.5)};
        const auto compare = [&](const Contact& contact, const auto& gap_at) {
            if (gap_at(from) <= 0) return;
            constexpr int marks = 400;
            int mark = 0;
            while (mark <= marks && gap_at(mix(from, to, 1.0 * mark / marks)) > 0) ++mark;
            REQUIRE(contact.hit == (mark <= marks));
            if (!contact.hit) return;
            ++hits;
            const Vec3 touch = mix(from, to, contact.fraction);
            CHECK(contact.fraction == near((mark - 0.5) / marks, 0.5 / marks));
            CHECK(gap_at(touch + 0.5 * contact.normal) == near(0.5, 1e-9));
        };
        compare(code().plane_contact(from, to, 0.3, plane),
                [&](Vec3 x) { return dot(x - plane.point, plane.normal) - 0.3; });
        compare(code().sphere_contact(from, to, 0.3, sphere),
                [&](Vec3 x) { return distance(x, sphere.centre) - sphere.radius - 0.3; });
    }
    CHECK(hits > 100);
}

TEST_CASE("each response changes only its own part, and adds no energy") {
    Random any(5);
    for (int i = 0; i < 200; ++i) {
        const Vec3 n = any.direction3();
        const Vec3 v = any.vec3(-10, 10);
        const Vec3 shares = any.vec3(0, 1);
        const Vec3 bounced = code().bounce(v, n, shares.x, shares.y);
        CHECK(length(cross(bounced - v, n)) < 1e-12);
        CHECK(dot(bounced, n) >= 0);
        CHECK(length(bounced) <= length(v));
        CHECK(distance(bounced, code().bounce(v, n, shares.y, shares.x)) < 1e-12);
        CHECK(length(code().bounce(v, n, 0, 0)) == Approx(length(v)));

        const Vec3 scraped = code().apply_friction(v, n, shares.z, 12);
        CHECK(dot(scraped - v, n) == near(0, 1e-12));
        CHECK(length(scraped) < length(v));
        CHECK(dot(cross(scraped, n), cross(v, n)) > -1e-12);

        const Vec3 tilted = code().rough_normal(n, any.direction3(), 2 * shares.z);
        CHECK(length(tilted) == Approx(1));
        CHECK(acos(dot(tilted, n)) <= atan(2 * shares.z));
    }
}

TEST_CASE("nothing leaks into rough ground or a boulder, however fast it comes") {
    const World world{.boulder = {{0, 0.3, 0}, 0.5},
                      .ball_radius = 0.05,
                      .ball_dampening = 0.1,
                      .friction = 0.1,
                      .roughness = 1.5,
                      .shortest_hop = 0.1};
    Random any(9);
    std::vector<Ball> balls(500);
    for (Ball& ball : balls) {
        const Vec3 start = any.vec3(-2, 2) + Vec3{0, 4, 0};
        const Vec3 aim = any.vec3(-0.8, 0.8);
        ball = {start, any.real(0, 100) * (aim - start), Random(any.bits())};
    }
    double deepest = 0;
    for (int step = 0; step < 120; ++step) {
        code().advance_balls(balls, world, 1.0 / 60);
        for (const Ball& ball : balls) {
            deepest = fmax(deepest, 0.05 - ball.position.y);
            deepest = fmax(deepest, 0.55 - distance(ball.position, world.boulder.centre));
        }
    }
    CHECK(deepest < 1e-5);
    for (const Ball& ball : balls) CHECK(ball.bounces > 0);
}

}  // namespace
}  // namespace motes::collisions
