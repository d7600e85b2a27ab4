#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 new_position;
out vec3 new_velocity;
out float new_age;

uniform float dt;
uniform float h;

vec3 potential(vec3 place);
void recycle(inout vec3 place, inout float age);

void main() {
    mat3 axes = mat3(1);
    vec3 curl = vec3(0);
    for (int i = 0; i < 3; ++i) {
        vec3 change = potential(position + h * axes[i]) - potential(position - h * axes[i]);
        curl += cross(axes[i], change) * (0.5 / h);
    }
    new_velocity = curl;
    new_position = position + curl * dt;
    new_age = age + dt;

    recycle(new_position, new_age);
}
