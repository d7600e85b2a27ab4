#version 330 core

in vec4 tint;
in float angle;
uniform sampler2D sprite;
out vec4 pixel;

void main() {
    // In polar coordinates, with y up.
    vec2 offset = vec2(gl_PointCoord.x - 0.5, 0.5 - gl_PointCoord.y);
    float bearing = atan(offset.y, offset.x + 1e-9) - angle;
    float u = 0.5 + length(offset) * cos(bearing);
    float v = 0.5 - length(offset) * sin(bearing);
    if (u < 0 || u > 1 || v < 0 || v > 1) discard;
    pixel = tint * texture(sprite, vec2(u, v));
}
