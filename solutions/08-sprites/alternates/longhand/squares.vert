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
    vec4 clip = projection * (view * vec4(position.x, position.y, position.z, 1));
    gl_Position = vec4(clip.xyz / clip.w, 1);
    gl_PointSize = round(pixel_ratio * size);
}
