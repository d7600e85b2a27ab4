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
    if (age + dt > lifetime) {
        new_age = mod(age + dt, lifetime);
        new_velocity = launch_velocity(gl_VertexID);
        new_position = nozzle;
        return;
    }
    vec3 v = velocity * (1 - drag * dt) + dt * gravity;
    vec3 x = position + dt * v;
    if (x.y <= floor_height && v.y < 0) {
        x = vec3(x.x, floor_height, x.z);
        v = vec3(v.x, bounciness * abs(v.y), v.z);
    }
    new_position = x;
    new_velocity = v;
    new_age = age + dt;
}
