#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 new_position;
out vec3 new_velocity;
out float new_age;

uniform float g;
uniform float dt;
uniform int k;

void main() {
    float speed = g * dt * (k * k) / 2;
    new_velocity = vec3(velocity.x, -speed, velocity.z);
    new_position = position - vec3(0, speed * dt, 0);
    new_age = age + dt;
}
