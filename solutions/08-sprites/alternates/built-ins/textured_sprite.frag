#version 330 core

in vec4 tint;
uniform sampler2D sprite;
out vec4 pixel;

void main() {
    pixel = tint * textureLod(sprite, gl_PointCoord, 0.0);
}
