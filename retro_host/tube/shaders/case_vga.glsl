// A PC's monitor of the late 1990s, pale and rounded, between two small speakers. It comes after case.glsl.

#define EDGE (WIDE + 0.135)  // the case's sides
#define SPEAKER (EDGE + 0.235)  // the middle of either one
const float TOP = 1.105, BOTTOM = -1.3, CONTROLS = -1.105;
const vec3 PUTTY = vec3(0.86, 0.87, 0.86);

vec2 onSpeaker(vec2 p) { return vec2(abs(p.x) - SPEAKER, p.y + 0.66); }

float reach() { return EDGE + 0.1; }
float toRim(vec2 p) { return box(p, vec2(WIDE + 0.045, 1.042), 0.03); }
float toLed(vec2 p) { return length(p - vec2(WIDE - 0.24, CONTROLS)) - 0.009; }
float toPower(vec2 p) { return length(p - vec2(WIDE - 0.14, CONTROLS)) - 0.038; }
float toPanel(vec2 p) { return box(p - vec2(0.0, CONTROLS), vec2(0.3, 0.032), 0.032); }
float toGrille(vec2 p) { return box(onSpeaker(p) - vec2(0.0, 0.09), vec2(0.135, 0.29), 0.04); }
float toKnob(vec2 p) { return length(p - vec2(SPEAKER, -0.98)) - 0.036; }

float toShell(vec2 p) {
    vec2 bowed = p * vec2(1.0 + 0.012 * p.y * p.y, 1.0 + 0.004 * p.x * p.x) - vec2(0.0, TOP + BOTTOM) / 2.0;
    float monitor = box(bowed, vec2(EDGE + 0.012, (TOP - BOTTOM) / 2.0), 0.07);
    return min(monitor, box(onSpeaker(p), vec2(0.18, 0.44), 0.06));
}

float toButtons(vec2 p) {
    float nearest = (clamp(floor(p.x / 0.135), -2.0, 1.0) + 0.5) * 0.135;
    return box(p - vec2(nearest, CONTROLS), vec2(0.046, 0.016), 0.016);
}

float toHoles(vec2 p) {
    vec2 cell = p / vec2(0.021, 0.0182);
    cell.x += 0.5 * floor(cell.y);
    return max(length((fract(cell) - 0.5) * vec2(0.021, 0.0182)) - 0.0058, toGrille(p) + 0.008);
}

float toSeams(vec2 p) { return min(min(abs(toButtons(p)), abs(toPower(p))), min(abs(toGrille(p)), abs(toKnob(p)))); }

// The ring and stroke on the power button, and a mark on each of the others.
float toSymbols(vec2 p) {
    vec2 power = p - vec2(WIDE - 0.14, CONTROLS), key = vec2(abs(p.x), p.y - CONTROLS);
    float ring = max(abs(length(power) - 0.015), min(power.y, 0.008 - abs(power.x)) + 0.002);
    float stroke = box(power - vec2(0.0, 0.01), vec2(0.0, 0.009), 0.0);
    float minus = box(key - vec2(0.0675, 0.0), vec2(0.009, 0.0), 0.0);
    float plus = box(p - vec2(0.0675, CONTROLS), vec2(0.0, 0.008), 0.0);
    float arrow = max(abs(key.x - 0.21 + abs(key.y)) * 0.7, abs(key.y) - 0.007);
    return min(min(ring, stroke), min(min(minus, plus), arrow)) - 0.0016;
}

float details(vec2 p) {
    float z = -0.004 * raised(toSeams(p) - 0.002, 0.003) - 0.007 * raised(toPanel(p), 0.008);
    z += 0.011 * raised(toButtons(p) + 0.005, 0.008) + 0.01 * raised(toPower(p) + 0.007, 0.01);
    return z + 0.02 * raised(toKnob(p) + 0.006, 0.007) + 0.012 * raised(toGrille(p) + 0.03, 0.04);
}

vec3 pigment(vec2 p, vec3 age) {
    vec3 color = PUTTY * mix(vec3(1.0), age, 0.6);
    color = mix(color, vec3(0.36, 0.39, 0.5), inside(min(min(toButtons(p), toPower(p)), toKnob(p))));
    color = mix(color, vec3(0.9), inside(toSymbols(p)));
    color *= mix(1.0, 0.72, inside(toGrille(p)));
    vec2 onLabel = (p - vec2(0.02 - WIDE, CONTROLS + 0.02)) / vec2(0.64, -0.04);
    color = mix(color, vec3(0.1, 0.11, 0.17), texture(label, onLabel).r);
    return color * (1.0 - 0.85 * max(raised(toSeams(p) - 0.0012, 0.002), inside(toHoles(p))));
}
