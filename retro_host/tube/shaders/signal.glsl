// The computer's video signal, as the light that each of its pixels asks for. Row 0 is the top line.

uniform sampler2D pixels, palette, pointer;
uniform ivec2 pointerAt;
uniform int border;
uniform float gain, lift;

bool within(ivec2 at, ivec2 size) {
    return all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, size));
}

vec3 voltage(ivec2 at) {
    vec3 color = within(at, textureSize(pixels, 0)) ? texelFetch(pixels, at, 0).rgb : vec3(0.0);
#ifdef INDEXED
    color = texelFetch(palette, ivec2(color.r * 255.0 + 0.5, 0), 0).rgb;
#endif
    ivec2 onPointer = at - pointerAt;
    vec4 sprite = within(onPointer, textureSize(pointer, 0)) ? texelFetch(pointer, onPointer, 0) : vec4(0.0);
    return mix(color, sprite.rgb, sprite.a);
}

#ifdef COMPOSITE
const mat3 TO_YUV = mat3(0.299, -0.147, 0.615, 0.587, -0.289, -0.515, 0.114, 0.436, -0.100);
const mat3 TO_RGB = mat3(1.0, 1.0, 1.0, 0.0, -0.395, 2.032, 1.140, -0.581, 0.0);
const int REACH = 6;
const float CARRIER = 4.43 / 14.19 * TURN;  // the colour subcarrier, for each hires pixel
// The television's filter for brightness, which rings a little after an edge.
const float LUMA[2 * REACH + 1] = float[](0.0, 0.0, 0.015, -0.05, 0.02, 0.25, 0.53, 0.235, 0.02, -0.02, 0.0, 0.0, 0.0);

// One wire carries it all. Colour gets a fraction of the bandwidth, comes late, is mixed with the line
// above, and picks up whatever fine detail happens to be near its carrier's frequency.
vec3 received(ivec2 at) {
    vec3 yuv = vec3(0.0);
    float total = 0.0;
    for (int n = -REACH; n <= REACH; n++) {
        vec3 here = TO_YUV * voltage(at + ivec2(n, 0)), above = TO_YUV * voltage(at + ivec2(n, -1));
        float late = float(n) + 0.8, weight = exp(-late * late / 11.0);
        float phase = CARRIER * float(at.x + n) + 0.25 * TURN * float(at.y);
        yuv.x += LUMA[n + REACH] * here.x;
        yuv.yz += weight * (mix(here.yz, above.yz, 0.3) + 0.22 * here.x * vec2(sin(phase), cos(phase)));
        total += weight;
    }
    return TO_RGB * vec3(yuv.x, yuv.yz / total);
}
#else
#define received voltage
#endif

void main() {
    vec3 level = received(ivec2(gl_FragCoord.xy) - ivec2(0, border));
    result = vec4(toLight(clamp(level * gain + lift, 0.0, 1.0)), 1.0);
}
