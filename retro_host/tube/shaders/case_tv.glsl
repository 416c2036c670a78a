// The family television: a teak cabinet, with its tuner and loudspeaker to the right. It comes after case.glsl.

#define PANEL (WIDE + 0.345)  // the middle of the controls
const float TOP = 1.15, BOTTOM = -1.3, STRIP = -1.126;
const vec3 TEAK = vec3(0.33, 0.135, 0.045), CHARCOAL = vec3(0.052, 0.05, 0.052), ALLOY = vec3(0.6, 0.6, 0.59);

// A box with the screen and the controls in it, and a margin round them.
float toFront(vec2 p, float margin, float radius) {
    vec2 low = vec2(-WIDE - 0.115, BOTTOM + 0.09), high = vec2(PANEL + 0.225, TOP - 0.065);
    return box(p - (low + high) / 2.0, (high - low) / 2.0 + margin, radius);
}

float reach() { return WIDE + 0.2; }
float toRim(vec2 p) { return box(p * (1.0 + 0.004 * p.yx * p.yx), vec2(WIDE + 0.065, 1.048), 0.09); }
float toShell(vec2 p) { return toFront(p, 0.085, 0.04); }
float toButton(vec2 p) { return box(p - vec2(WIDE, 0.0) - button.xy, button.zw, 0.007); }
float toLed(vec2 p) { return length(p - vec2(WIDE - 0.165, STRIP)) - 0.011; }
float toFascia(vec2 p) { return box(p - vec2(PANEL, 0.52), vec2(0.19, 0.52), 0.012); }
float toSpeaker(vec2 p) { return box(p - vec2(PANEL, -0.6), vec2(0.19, 0.56), 0.012); }

vec2 fromDial(vec2 p) { return p - vec2(PANEL, 0.82); }
vec2 fromKnob(vec2 p) { return vec2(abs(p.x - PANEL) - 0.09, p.y - 0.11); }
vec2 fromPreset(vec2 p) { return p - vec2(PANEL, 0.29 + 0.085 * clamp(round((p.y - 0.29) / 0.085), 0.0, 3.0)); }

float toPreset(vec2 p) {
    vec2 q = fromPreset(p);
    return box(vec2(abs(q.x) - 0.078, q.y), vec2(0.064, 0.027), 0.006);
}

float toGrip(vec2 p) { return box(mat2(0.87, 0.5, -0.5, 0.87) * fromDial(p), vec2(0.017, 0.1), 0.012); }

float toSlot(vec2 p) {
    float row = clamp(round(p.y / 0.04), -28.0, -2.0);
    return box(p - vec2(PANEL, row * 0.04), vec2(0.165, 0.0095), 0.009);
}

float details(vec2 p) {
    float z = -0.02 * raised(toFront(p, 0.0, 0.02), 0.006) * smoothstep(1.0, 1.3, upFunnel(p));
    z += 0.004 * raised(toFascia(p), 0.003) - 0.012 * raised(toSlot(p), 0.005);
    z += 0.022 * raised(length(fromDial(p)) - 0.105, 0.01) + 0.02 * raised(toGrip(p), 0.008);
    z += 0.026 * raised(length(fromKnob(p)) - 0.048, 0.01);
    return z + 0.012 * raised(min(toPreset(p), toButton(p)) + 0.004, 0.005);
}

// The grain runs along each board, and so turns at the cabinet's corners.
vec3 wood(vec2 p) {
    bool level = max(p.y - TOP + 0.065, BOTTOM + 0.09 - p.y) > max(p.x - PANEL - 0.225, -WIDE - 0.115 - p.x);
    vec2 q = level ? p : p.yx;
    float rings = noise(vec2(1.3 * q.x, 70.0 * q.y + 3.0 * noise(q * 2.0))) + 0.6 * noise(q * vec2(9.0, 260.0));
    return TEAK * (1.0 + 0.8 * rings);
}

vec3 pigment(vec2 p, vec3 age) {
    vec3 alloy = ALLOY * age * (1.0 + 0.16 * noise(p * vec2(4.0, 420.0)));  // brushed
    vec3 color = mix(wood(p), CHARCOAL, inside(toFront(p, 0.0, 0.02)));
    color = mix(color, alloy, max(inside(abs(toFront(p, 0.0, 0.02)) - 0.005), inside(abs(toRim(p) - 0.006) - 0.003)));
    color = mix(color, alloy, max(inside(toFascia(p)), inside(toButton(p))));
    color *= 1.0 - 0.92 * raised(toSlot(p) + 0.002, 0.003);
    color = mix(color, 0.5 * alloy, inside(abs(toSpeaker(p)) - 0.002));

    vec2 dial = fromDial(p);
    float fromTick = length(dial) * abs(mod(atan(dial.y, dial.x) + TURN / 24.0, TURN / 12.0) - TURN / 24.0);
    float ticks = inside(max(fromTick - 0.004, abs(length(dial) - 0.142) - 0.014));
    float black = min(min(length(dial) - 0.112, length(fromKnob(p)) - 0.054), toPreset(p));
    color = mix(color, 1.3 * CHARCOAL, max(ticks, inside(black)));
    color = mix(color, alloy, max(inside(toGrip(p) + 0.008), inside(length(fromKnob(p)) - 0.03)));

    vec2 onLabel = (p - vec2(0.03 - WIDE, STRIP + 0.024)) / vec2(0.768, -0.048);
    return mix(color, alloy, texture(label, onLabel).r);
}
