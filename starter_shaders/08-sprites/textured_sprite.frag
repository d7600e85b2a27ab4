#version 330 core
// Task 4: textured_sprite. Fill the point's square with the picture, upright. Each of its four
// components, opacity too, is multiplied by that of `tint`.

in vec4 tint;
uniform sampler2D sprite;  // (0, 0) is the picture's top left corner, and (1, 1) its bottom right
out vec4 pixel;

void main() {
    // 1. Look up the part of the picture that belongs at this pixel.
    // 2. Tint it.
    pixel = vec4(1.0);
}
