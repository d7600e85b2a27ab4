#version 330 core
// Task 3: round_points. This runs once for each pixel of a point's square. Draw the largest disc
// that fits in the square, in the colour `tint`, with a hard edge. The corners must not hide what
// is drawn behind them later.

in vec4 tint;
out vec4 pixel;

void main() {
    // BEGIN SOLUTION
    //> 1. From gl_PointCoord, find how far this pixel is from the middle of the square.
    //> 2. Throw the pixel away if it is outside the disc. Otherwise colour it.
    //= pixel = vec4(1.0);
    vec2 from_middle = gl_PointCoord - vec2(0.5);
    if (length(from_middle) > 0.5) discard;
    pixel = tint;
    // END SOLUTION
}
