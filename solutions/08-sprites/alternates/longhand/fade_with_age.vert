#version 330 core

vec4 fade_with_age(vec4 colour, float age, float lifetime) {
    float peak = lifetime / 5;
    if (age < peak) {
        colour.a *= age / peak;
    } else if (age < lifetime) {
        colour.a *= (lifetime - age) / (lifetime - peak);
    } else {
        colour.a = 0;
    }
    return colour;
}
