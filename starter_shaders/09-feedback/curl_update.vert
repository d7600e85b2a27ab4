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

void main() {
    // 1. Find how the potential changes along x, along y and along z: three vectors.
    // 2. Put the curl together from their components.
    // 3. Move with it, and grow older.
    new_position = position;
    new_velocity = velocity;
    new_age = age;

    recycle(new_position, new_age);  // the demo sends old smoke back to its source
}
