// The face of the tube. Beam, mask and glow only move light about, so the picture is no darker for them.

uniform sampler2D signal, glow;
uniform vec2 spot;    // how wide an edge is: in pixels across, and in lines down
uniform float lined;  // 1 for scan lines, 0 for a solid picture
uniform float pitch, slot;  // the mask's period across and down, in the display's pixels
uniform float mask, halation;

// The light that a line throws `away` lines from its middle. A brighter beam is a wider one, and each is a
// band with soft edges whose area is its light. None reaches the middle of the next line.
vec3 beam(vec3 light, float away) {
    vec3 width = mix(vec3(1.0), mix(vec3(0.2), vec3(0.915), sqrt(sqrt(light))), lined);
    float edge = 0.5 * spot.y;
    return light / width * (smoothstep(-edge, edge, away + 0.5 * width) - smoothstep(-edge, edge, away - 0.5 * width));
}

// `at` is in the signal's pixels. `peak` is the brightest of the four that make the result.
vec3 scanned(vec2 at, out vec3 peak) {
    vec2 past = fract(at - 0.5);
    ivec2 last = textureSize(signal, 0) - 1, first = ivec2(floor(at - 0.5));
    ivec2 a = clamp(first, ivec2(0), last), b = clamp(first + 1, ivec2(0), last);
    vec3 upLeft = lightOf(texelFetch(signal, a, 0)), upRight = lightOf(texelFetch(signal, ivec2(b.x, a.y), 0));
    vec3 downLeft = lightOf(texelFetch(signal, ivec2(a.x, b.y), 0)), downRight = lightOf(texelFetch(signal, b, 0));
    peak = max(max(upLeft, upRight), max(downLeft, downRight));
    float right = smoothstep(-0.5, 0.5, (past.x - 0.5) / spot.x);
    return beam(mix(upLeft, upRight, right), past.y) + beam(mix(downLeft, downRight, right), 1.0 - past.y);
}

// Stripes of phosphor, cut into slots that are staggered from one triad to the next. The pattern is on the
// display's own pixels and adds up to nothing in every row, so it cannot beat against the scan lines.
vec3 phosphors(vec3 peak) {
    vec2 pixel = floor(gl_FragCoord.xy);
    float triad = floor((pixel.x + 0.5) / pitch), across = (pixel.x + 0.5) / pitch - triad;
    vec3 stripes = pitch < 2.5 ? vec3(0.7, -0.7, 0.7) * sign(0.5 - across)
                               : cos(TURN * (across - vec3(1.0, 3.0, 5.0) / 6.0));
    float slots = cos(TURN * (mod(pixel.y, slot) / slot + 0.5 * mod(triad, 2.0)));
    vec3 pattern = (1.0 + stripes) * (1.0 + 0.45 * slots) - 1.0;
    // Near white there is no room for the bright parts, and only a strong mask is let cost some light there.
    // Were that judged by this place's own light, a checker would come out in coloured bands.
    vec3 room = 0.3 * (1.0 - peak) / max(peak, 0.01) + 0.2 * mask * mask;
    return 1.0 + pattern * min(vec3(mask), room);
}

#ifdef CASED
uniform sampler2D paint, surface, haze;

// The case as the room lights it, with the picture's own light on its inner edge and on the room.
vec3 cased(vec3 picture, vec2 at) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 lit = lightOf(texelFetch(paint, pixel, 0));
    vec3 takes = lightOf(texelFetch(surface, pixel, 0));  // the picture itself; light from near by; a reflection
    vec2 edge = clamp(at, 0.06, 0.94), mirrored = 2.0 * clamp(at, 0.025, 0.975) - at;
    vec3 near = lightOf(textureLod(haze, edge, 0.0)), reflected = lightOf(textureLod(glow, mirrored, 0.0));
    return lit + takes.r * picture + takes.g * near * vec3(1.0, 0.9, 0.72) + takes.b * reflected;
}
#endif

void main() {
    vec2 unbent = bend(gl_FragCoord.xy - middle), at = 0.5 + vec2(0.5, -0.5) * unbent / raster;
    float outside = box(unbent, raster, 0.008 * raster.y);
    vec3 peak, light = scanned(at * vec2(textureSize(signal, 0)), peak);
    light *= phosphors(peak) * clamp(0.5 - outside, 0.0, 1.0);
    light = mix(light, lightOf(textureLod(glow, at, 0.0)) * smoothstep(-0.03 * raster.y, 0.0, -outside), halation);
#ifdef CASED
    light = cased(light, at);
#endif
    result = vec4(toLevel(light), 1.0);
}
