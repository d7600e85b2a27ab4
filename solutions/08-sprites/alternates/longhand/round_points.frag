#version 330 core

in vec4 tint;
out vec4 pixel;

void main() {
    float x = 2 * gl_PointCoord.x - 1;
    float y = 2 * gl_PointCoord.y - 1;
    if (x * x + y * y < 1) {
        pixel = tint;
    } else {
        discard;
    }
}
