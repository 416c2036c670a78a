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

// `at` is in the signal's pixels. Moving the place that is sampled turns a linear filter into a smooth edge.
vec3 scanned(vec2 at, vec2 size) {
    vec2 first = floor(at - 0.5), past = at - 0.5 - first;
    float x = first.x + 0.5 + smoothstep(-0.5, 0.5, (past.x - 0.5) / spot.x);
    vec3 upper = textureLod(signal, vec2(x, first.y + 0.5) / size, 0.0).rgb;
    vec3 lower = textureLod(signal, vec2(x, first.y + 1.5) / size, 0.0).rgb;
    return beam(upper, past.y) + beam(lower, 1.0 - past.y);
}

// Stripes of phosphor, cut into slots that are staggered from one triad to the next. The pattern is on the
// display's own pixels and adds up to nothing in every row, so it cannot beat against the scan lines.
vec3 masked(vec3 light) {
    vec2 pixel = floor(gl_FragCoord.xy);
    float triad = floor((pixel.x + 0.5) / pitch), across = (pixel.x + 0.5) / pitch - triad;
    vec3 stripes = pitch < 2.5 ? vec3(0.7, -0.7, 0.7) * sign(0.5 - across)
                               : cos(TURN * (across - vec3(1.0, 3.0, 5.0) / 6.0));
    float slots = cos(TURN * (mod(pixel.y, slot) / slot + 0.5 * mod(triad, 2.0)));
    vec3 pattern = (1.0 + stripes) * (1.0 + 0.45 * slots) - 1.0;
    // Near white there is no room for the bright parts. Only a strong mask is let cost some light there.
    vec3 room = max(1.0 - light, 0.0) * 0.6 + 0.2 * mask * mask;
    return light + pattern * min(light * mask, room);
}

#ifdef CASED
uniform sampler2D paint, surface, haze;

// The case as the room lights it, with the picture's own light on its inner edge and on the room.
vec3 cased(vec3 picture, vec2 at) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 lit = toLight(texelFetch(paint, pixel, 0).rgb);
    vec3 takes = texelFetch(surface, pixel, 0).rgb;  // the picture itself; light from near by; a reflection
    vec2 edge = clamp(at, 0.06, 0.94), mirrored = 2.0 * clamp(at, 0.025, 0.975) - at;
    vec3 near = textureLod(haze, edge, 0.0).rgb, reflected = textureLod(glow, mirrored, 0.0).rgb;
    return lit + takes.r * picture + takes.g * takes.g * near * vec3(1.0, 0.9, 0.72) + takes.b * takes.b * reflected;
}
#endif

void main() {
    vec2 size = vec2(textureSize(signal, 0));
    vec2 flat_ = bend(gl_FragCoord.xy - middle), at = 0.5 + vec2(0.5, -0.5) * flat_ / raster;
    float outside = box(flat_, raster, 0.008 * raster.y);
    vec3 halo = textureLod(glow, at, 0.0).rgb * smoothstep(-0.03 * raster.y, 0.0, -outside);
    vec3 light = masked(mix(scanned(at * size, size) * clamp(0.5 - outside, 0.0, 1.0), halo, halation));
#ifdef CASED
    light = cased(light, at);
#endif
    result = vec4(toLevel(light), 1.0);
}
