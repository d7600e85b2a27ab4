#version 330 core
// Part 3c: curl_update. One step of a massless particle in a curl field.
//
// The new velocity is the curl of the potential at the old position. Take each derivative by a
// central difference, from h behind to h ahead. The particle moves with that velocity for dt, and
// its age grows by dt. The old velocity plays no part.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 new_position;
out vec3 new_velocity;
out float new_age;

uniform float dt;  // s
uniform float h;   // m

// Given to you.
vec3 potential(vec3 place);
void recycle(inout vec3 place, inout float age);

// BEGIN HELPER
vec3 slope_along(vec3 axis) {
    return (potential(position + h * axis) - potential(position - h * axis)) / (2.0 * h);
}
// END HELPER

void main() {
    // BEGIN SOLUTION
    //> 1. Find how the potential changes along x, along y and along z: three vectors.
    //> 2. Put the curl together from their components.
    //> 3. Move with it, and grow older.
    //= new_position = position;
    //= new_velocity = velocity;
    //= new_age = age;
    vec3 dx = slope_along(vec3(1.0, 0.0, 0.0));
    vec3 dy = slope_along(vec3(0.0, 1.0, 0.0));
    vec3 dz = slope_along(vec3(0.0, 0.0, 1.0));
    new_velocity = vec3(dy.z - dz.y, dz.x - dx.z, dx.y - dy.x);
    new_position = position + new_velocity * dt;
    new_age = age + dt;
    // END SOLUTION

    recycle(new_position, new_age);  // the demo sends old smoke back to its source
}
