#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 new_position;
out vec3 new_velocity;
out float new_age;

uniform float dt;
uniform vec3 gravity;
uniform float drag;
uniform float floor_height;
uniform float bounciness;
uniform float lifetime;
uniform vec3 nozzle;

vec3 launch_velocity(int particle);

void main() {
    vec3 v = mix(velocity, vec3(0), drag * dt) + gravity * dt;
    vec3 x = position + v * dt;
    v.y *= x.y < floor_height ? -bounciness : 1.0;
    x.y = max(x.y, floor_height);
    float reborn = step(lifetime, age + dt);
    new_position = mix(x, nozzle, reborn);
    new_velocity = mix(v, launch_velocity(gl_VertexID), reborn);
    new_age = age + dt - reborn * lifetime;
}
