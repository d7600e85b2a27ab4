#version 330 core

in vec4 tint;
in float angle;
uniform sampler2D sprite;
out vec4 pixel;

void main() {
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 offset = turn * (gl_PointCoord - 0.5);
    pixel = texture(sprite, offset + 0.5) * tint;
    pixel.a *= float(all(lessThanEqual(abs(offset), vec2(0.5))));
}
