// The face of the tube. Beam, mask and glow only move light about, so the picture is no darker for them.

uniform sampler2D signal, glow, phosphors;
uniform vec2 focus;   // edges that fit in a pixel across, and in a line down
uniform float lined;  // 1 for scan lines, 0 for a solid picture
uniform float mask, halation;

// A step from -1 to 1, which is over when `x` is a half.
vec3 edge(vec3 x) {
    x = clamp(x, -0.5, 0.5);
    return x * (3.0 - 4.0 * x * x);
}

// The light that a line throws `away` lines from its middle. A brighter beam is a wider one, and each is a
// band with soft edges whose area is its light. None reaches the middle of the next line.
vec3 beam(vec3 light, float away) {
    vec3 reach = 0.5 - lined * (0.4 - 0.3575 * sqrt(sqrt(light)));
    return 0.25 * light / reach * (edge((away + reach) * focus.y) - edge((away - reach) * focus.y));
}

// `at` is in the signal's pixels. `peak` is the brightest of the four that make the result.
vec3 scanned(vec2 at, out vec3 peak) {
    vec2 past = fract(at - 0.5);
    ivec2 last = textureSize(signal, 0) - 1, first = ivec2(floor(at - 0.5));
    ivec2 a = clamp(first, ivec2(0), last), b = clamp(first + 1, ivec2(0), last);
    vec3 upLeft = texelFetch(signal, a, 0).rgb, upRight = texelFetch(signal, ivec2(b.x, a.y), 0).rgb;
    vec3 downLeft = texelFetch(signal, ivec2(a.x, b.y), 0).rgb, downRight = texelFetch(signal, b, 0).rgb;
    peak = max(max(upLeft, upRight), max(downLeft, downRight));
    float right = 0.5 + 0.5 * edge(vec3((past.x - 0.5) * focus.x)).x;
    return beam(mix(upLeft, upRight, right), past.y) + beam(mix(downLeft, downRight, right), 1.0 - past.y);
}

// Near white there is no room for the mask's bright parts, and only a strong mask is let cost light there.
// Were that judged by this place's own light, and not the `peak` round it, a checker would show coloured bands.
vec3 masked(vec3 peak) {
    vec3 pattern = textureLod(phosphors, gl_FragCoord.xy / vec2(textureSize(phosphors, 0)), 0.0).rgb;
    return 1.0 + pattern * min(vec3(mask), 0.3 / max(peak, 0.01) - 0.3 + 0.2 * mask * mask);
}

#ifdef SWITCHING
uniform vec2 spread;  // of the picture, against its usual size
uniform float warmth;

// The beam is as strong in a picture that has shrunk, so that grows white, and gets a halo.
vec3 switching(vec3 light, float outside) {
    float area = min(spread.x * spread.y, 1.0), white = 1.0 - smoothstep(0.02, 0.3, area), away = max(outside, 0.0) / raster.y;
    float shape = mix(clamp(0.5 - outside, 0.0, 1.0), 1.0, exp(-away / 0.007)) + 0.035 * exp(-away / 0.03);
    return warmth * mix(light / max(area, 0.2), vec3(0.85, 0.92, 1.0) * shape, white);
}
#else
const vec2 spread = vec2(1.0);
const float warmth = 1.0;
#endif

#ifdef CASED
uniform sampler2D paint, surface, haze;
uniform vec3 lamp;

// The case as the room lights it, with the picture's own light on its inner edge and on the room.
vec3 cased(vec3 picture, vec2 at) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 lit = toLight(texelFetch(paint, pixel, 0).rgb);
    vec4 takes = texelFetch(surface, pixel, 0);  // the picture itself; light from near by; a reflection; the lamp
    takes.gba *= takes.gba;
    lit += lamp * takes.a + dot(lamp, vec3(1.0, 1.0, 0.6)) * max(takes.a - 0.6, 0.0);
    vec2 inward = clamp(at, 0.06, 0.94), mirrored = 2.0 * clamp(at, 0.025, 0.975) - at;
    vec3 near = textureLod(haze, inward, 0.0).rgb, reflected = textureLod(glow, mirrored, 0.0).rgb;
    float shining = warmth * min(spread.x * spread.y, 1.0);
    return lit + takes.r * picture + shining * (takes.g * near * vec3(1.0, 0.9, 0.72) + takes.b * reflected);
}
#endif

void main() {
    vec2 unbent = bend(gl_FragCoord.xy - middle), at = 0.5 + vec2(0.5, -0.5) * unbent / (raster * spread);
    float outside = box(unbent, raster * spread, raster.y * min(0.008, spread.y));
    vec3 peak, light = scanned(at * vec2(textureSize(signal, 0)), peak);
    light *= masked(peak) * clamp(0.5 - outside, 0.0, 1.0);
    light = mix(light, textureLod(glow, at, 0.0).rgb * smoothstep(-0.03 * raster.y, 0.0, -outside), halation);
#ifdef SWITCHING
    light = switching(light, outside);
#endif
#ifdef CASED
    light = cased(light, at);
#endif
    result = vec4(toLevel(light), 1.0);
}
