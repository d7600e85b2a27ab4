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
    new_position = position;
    new_velocity = velocity;
    new_position.y -= g * pow(k * dt, 2) / 2;
    new_velocity.y = (new_position.y - position.y) / dt;
    new_age = dt + age;
}
