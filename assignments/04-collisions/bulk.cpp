#include "bulk.hpp"

#include "framework/parallel.hpp"

namespace motes::collisions::bulk {
namespace {

/// A ball wedged between two surfaces could touch them without end.
constexpr int most_contacts = 4;
/// Metres. A ball is left this far off a surface, so that rounding does not count as another hit.
constexpr double clearance = 1e-6;

Contact earliest_contact(Vec3 from, Vec3 to, const World& world) {
    Contact ground = plane_contact(from, to, world.ball_radius, world.ground);
    if (world.boulder.radius == 0) return ground;
    const Contact boulder = sphere_contact(from, to, world.ball_radius, world.boulder);
    return boulder.hit && (!ground.hit || boulder.fraction < ground.fraction) ? boulder : ground;
}

void respond(Ball& ball, Vec3 normal, const World& world) {
    Vec3 velocity = ball.velocity;
    if (world.roughness > 0) {
        const Vec3 bump = rough_normal(normal, ball.luck.direction3(), world.roughness);
        velocity = bounce(velocity, bump, world.ball_dampening, world.surface_dampening);
    }
    // After a bump this changes only a ball that is still heading into the real surface.
    velocity = bounce(velocity, normal, world.ball_dampening, world.surface_dampening);
    if (world.shortest_hop > 0)
        velocity = come_to_rest(velocity, normal, world.gravity, world.shortest_hop);
    if (world.friction > 0) {
        const double kick = fmax(0, dot(velocity - ball.velocity, normal));
        velocity = apply_friction(velocity, normal, world.friction, kick);
    }
    ball.velocity = velocity;
    ball.hopping = dot(velocity, normal) > 1e-5;
}

void advance_one(Ball& ball, const World& world, double dt) {
    ball.age += dt;
    if (ball.age <= 0) return;
    // Gravity acts at the two ends of the step, so that in between the path really is straight.
    ball.velocity += world.gravity * (dt / 2);
    double time_left = dt;
    for (int contacts = 0; contacts < most_contacts; ++contacts) {
        const Vec3 move = ball.velocity * time_left;
        const Contact contact = earliest_contact(ball.position, ball.position + move, world);
        if (!contact.hit) {
            ball.position += move;
            break;
        }
        ball.position += contact.fraction * move + clearance * contact.normal;
        time_left *= 1 - contact.fraction;
        respond(ball, contact.normal, world);
        if (!ball.hopping) continue;
        ball.last_bounce = ball.age - time_left;
        ++ball.bounces;
    }
    ball.velocity += world.gravity * (dt / 2);
}

}  // namespace

void advance_balls(std::vector<Ball>& balls, const World& world, double dt) {
    parallel_for(balls.size(), [ball = balls.data(), world, dt](std::size_t i) {
        advance_one(ball[i], world, dt);
    });
}

}  // namespace motes::collisions::bulk
