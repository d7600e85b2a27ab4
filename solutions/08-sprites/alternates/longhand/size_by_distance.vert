#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in float size;
layout(location = 2) in vec4 colour;
layout(location = 3) in float spin;
layout(location = 4) in float age;
layout(location = 5) in float lifetime;

uniform mat4 view;
uniform mat4 projection;
uniform float viewport_height;

out vec4 tint;
out float angle;

vec4 fade_with_age(vec4 colour, float age, float lifetime);

void main() {
    tint = fade_with_age(colour, age, lifetime);
    angle = spin * age;
    // Project the middle and the top of the card, and measure between them.
    vec4 middle = view * vec4(position, 1);
    vec4 top = projection * (middle + vec4(0, size / 2, 0, 0));
    gl_Position = projection * middle;
    gl_PointSize = round((top.y / top.w - gl_Position.y / gl_Position.w) * viewport_height);
}
