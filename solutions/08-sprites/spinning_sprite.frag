#version 330 core
// Task 5: spinning_sprite. As task 4, with the picture turned about its middle by `angle`,
// anticlockwise as you see it on the screen. It keeps its size, so its corners leave the point's
// square and are lost. Where the turned picture does not reach, draw nothing.

in vec4 tint;
in float angle;            // radians
uniform sampler2D sprite;  // (0, 0) is the picture's top left corner, and (1, 1) its bottom right
out vec4 pixel;

void main() {
    // BEGIN SOLUTION
    //> 1. Find this pixel's offset from the middle of the square.
    //> 2. Find which place in the picture lands here once the picture is turned.
    //> 3. Look it up and tint it, unless that place is outside the picture.
    //= pixel = vec4(1.0);
    vec2 offset = gl_PointCoord - vec2(0.5);
    float c = cos(angle);
    float s = sin(angle);
    vec2 source = vec2(c * offset.x - s * offset.y, s * offset.x + c * offset.y) + vec2(0.5);
    pixel = texture(sprite, source) * tint;
    if (source != clamp(source, 0.0, 1.0)) discard;
    // END SOLUTION
}
