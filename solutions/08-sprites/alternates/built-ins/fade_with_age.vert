#version 330 core

vec4 fade_with_age(vec4 colour, float age, float lifetime) {
    float lived = min(age / lifetime, 1);
    float strength = mix(5 * lived, 1.25 * (1 - lived), step(0.2, lived));
    return mix(vec4(colour.rgb, 0), colour, strength);
}
