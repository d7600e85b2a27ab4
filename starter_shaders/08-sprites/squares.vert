#version 330 core
// Task 1: squares. This runs once for each particle, and says where its point is and how wide.
// The point is `size` screen units wide, however far away it is.

layout(location = 0) in vec3 position;  // in the world (m)
layout(location = 1) in float size;     // screen units
layout(location = 2) in vec4 colour;

uniform mat4 view;          // from the world to the camera's frame
uniform mat4 projection;    // from the camera's frame to clip space
uniform float pixel_ratio;  // pixels in one screen unit: 2 on many laptops

out vec4 tint;

void main() {
    tint = colour;
    // 1. Carry the position from the world to clip space, and write it to gl_Position.
    // 2. Write the point's width, in pixels, to gl_PointSize.
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    gl_PointSize = 4.0;
}
