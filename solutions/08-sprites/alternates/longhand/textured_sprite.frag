#version 330 core

in vec4 tint;
uniform sampler2D sprite;
out vec4 pixel;

void main() {
    vec4 texel = texture(sprite, vec2(gl_PointCoord.s, gl_PointCoord.t));
    if (texel.a < 0.01) discard;
    pixel.rgb = tint.rgb * texel.rgb;
    pixel.a = tint.a * texel.a;
}
