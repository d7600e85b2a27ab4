#version 330 core

in vec4 tint;
out vec4 pixel;

void main() {
    vec2 offset = mix(vec2(-1), vec2(1), gl_PointCoord);
    pixel = vec4(tint.rgb, tint.a * step(dot(offset, offset), 1.0));
    if (pixel.a == 0) discard;
}
