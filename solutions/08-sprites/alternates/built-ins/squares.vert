#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in float size;
layout(location = 2) in vec4 colour;

uniform mat4 view;
uniform mat4 projection;
uniform float pixel_ratio;

out vec4 tint;

void main() {
    tint = colour;
    mat4 camera = projection * view;
    gl_Position = vec4(position, 1) * transpose(camera);
    gl_PointSize = max(size * pixel_ratio, 1.0);
}
