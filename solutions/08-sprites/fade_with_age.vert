#version 330 core
// Task 6: fade_with_age. This file has no main: size_by_distance.vert calls it for each particle.
//
// Returns `colour` with its opacity, colour.a, scaled by a strength, and its red, green and blue
// as they were. The strength rises in a straight line from 0 at birth to 1 at one fifth of the
// lifetime, falls in a straight line to 0 at the end of it, and stays there.

vec4 fade_with_age(vec4 colour, float age, float lifetime) {
    // BEGIN SOLUTION
    //> 1. Find what fraction of its life the particle has lived.
    //> 2. Find the strength at that fraction.
    //> 3. Return the colour with its opacity scaled.
    //= return colour;
    float lived = age / lifetime;
    float strength = max(min(lived / 0.2, (1.0 - lived) / 0.8), 0.0);
    return vec4(colour.rgb, colour.a * strength);
    // END SOLUTION
}
