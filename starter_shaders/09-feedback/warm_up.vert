#version 330 core
// Part 3a: warm_up. This is practice with the plumbing, and not physics.
//
// With t = k dt, the new height is the old one less half of g t squared. The new upward velocity is
// the change in height, divided by dt. The age grows by dt, and all else stays as it was.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 velocity;
layout(location = 2) in float age;

out vec3 new_position;
out vec3 new_velocity;
out float new_age;

uniform float g;   // above zero
uniform float dt;  // s
uniform int k;     // the number of this step, from 1

void main() {
    // 1. Copy the three inputs to the three outputs.
    // 2. Change the height, the upward velocity and the age.
    new_position = position;
    new_velocity = velocity;
    new_age = age;
}
