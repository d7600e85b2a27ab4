#version 330 core
// Part 3b: euler_update. One step of a fountain, in this order:
//
// Flight   Semi-implicit Euler. The acceleration is gravity, less drag times the velocity at the
//          start of the step. The age grows by dt.
// Floor    A particle that is now below the floor is lifted straight up onto it. Its vertical
//          velocity is reversed and scaled by bounciness, and the rest of its velocity is kept.
// Respawn  A particle whose new age has reached the lifetime is put at the nozzle, with its launch
//          velocity, and its age drops by the lifetime. It moves no further in this step.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 new_position;
out vec3 new_velocity;
out float new_age;

uniform float dt;            // s
uniform vec3 gravity;        // m/s^2; it already points the way things fall
uniform float drag;          // 1/s: the viscous drag coefficient, divided by the mass
uniform float floor_height;  // m; no particle starts a step below it
uniform float bounciness;    // from 0 to 1
uniform float lifetime;      // s
uniform vec3 nozzle;

// Given to you. Pass it this particle's number, gl_VertexID.
vec3 launch_velocity(int particle);

void main() {
    // 1. Fly: find the new velocity, move with it, and grow older.
    // 2. Bounce, if the new position is below the floor.
    // 3. Respawn, if the new age has reached the lifetime.
    new_position = position;
    new_velocity = velocity;
    new_age = age;
}
