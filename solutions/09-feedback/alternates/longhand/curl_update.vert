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
    vec2 e = vec2(h, 0);
    vec3 right = potential(position + e.xyy), left = potential(position - e.xyy);
    vec3 above = potential(position + e.yxy), below = potential(position - e.yxy);
    vec3 front = potential(position + e.yyx), back = potential(position - e.yyx);
    new_velocity.x = above.z - below.z - front.y + back.y;
    new_velocity.y = front.x - back.x - right.z + left.z;
    new_velocity.z = right.y - left.y - above.x + below.x;
    new_velocity /= 2 * h;
    new_position = position + dt * new_velocity;
    new_age = age + dt;

    recycle(new_position, new_age);
}
