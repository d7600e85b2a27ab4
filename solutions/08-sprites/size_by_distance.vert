#version 330 core
// Task 2: size_by_distance. The point is as wide as a card would look that is `size` metres wide
// and parallel to the screen. The demos of the later tasks draw with this file too.

layout(location = 0) in vec3 position;  // in the world (m)
layout(location = 1) in float size;     // m
layout(location = 2) in vec4 colour;
layout(location = 3) in float spin;      // rad/s
layout(location = 4) in float age;       // s
layout(location = 5) in float lifetime;  // s

uniform mat4 view;              // the camera is at the origin of its frame, and looks along -z
uniform mat4 projection;        // a perspective; projection[1][1] is its zoom
uniform float viewport_height;  // pixels

out vec4 tint;
out float angle;

vec4 fade_with_age(vec4 colour, float age, float lifetime);  // task 6

void main() {
    tint = fade_with_age(colour, age, lifetime);
    angle = spin * age;
    // BEGIN SOLUTION
    //> 1. Find the position in the camera's frame, and from it gl_Position, as in task 1.
    //> 2. Find the particle's depth: how far it is in front of the camera.
    //> 3. Find how many pixels one metre covers at that depth, and write gl_PointSize.
    //= gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    //= gl_PointSize = 4.0;
    vec4 seen = view * vec4(position, 1.0);
    gl_Position = projection * seen;
    float depth = -seen.z;
    float pixels_per_metre = 0.5 * viewport_height * projection[1][1] / depth;
    gl_PointSize = size * pixels_per_metre;
    // END SOLUTION
}
