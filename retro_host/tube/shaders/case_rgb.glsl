// A beige monitor of the Amiga's day, with its knobs behind a door. It comes after case.glsl.

#define EDGE (WIDE + 0.235)  // the case's sides
const float TOP = 1.125, BOTTOM = -1.27, SEAM = -1.078, CONTROLS = -1.126;
const vec3 BEIGE = vec3(0.70, 0.645, 0.53);

float reach() { return EDGE; }
float toRim(vec2 p) { return box(p * (1.0 + 0.004 * p.yx * p.yx), vec2(WIDE + 0.075, 1.052), 0.022); }
float toShell(vec2 p) { return box(p - vec2(0.0, TOP + BOTTOM) / 2.0, vec2(EDGE, (TOP - BOTTOM) / 2.0), 0.085); }
float toButton(vec2 p) { return box(p - vec2(WIDE, 0.0) - button.xy, button.zw, 0.007); }
float toLed(vec2 p) { return box(p - vec2(WIDE - 0.185, CONTROLS), vec2(0.024, 0.008), 0.003); }
float toPlate(vec2 p) { return box(p - vec2(0.2 - WIDE, CONTROLS), vec2(0.268, 0.025), 0.006); }
float toDoor(vec2 p) { return box(p - vec2(0.12, SEAM - 0.075), vec2(WIDE - 0.62, 0.075), 0.006); }

float toVent(vec2 p) {
    float row = clamp(round(p.y / 0.034), -27.0, -9.0);
    return box(vec2(abs(p.x) - WIDE - 0.145, p.y - row * 0.034), vec2(0.034, 0.0062), 0.0062);
}

float toSeams(vec2 p) {
    return min(min(abs(p.y - SEAM), abs(toDoor(p))), abs(toButton(p) - 0.003));
}

float details(vec2 p) {
    float z = -0.005 * raised(toSeams(p) - 0.003, 0.004) - 0.01 * raised(toVent(p), 0.004);
    z += 0.01 * raised(toButton(p) + 0.004, 0.005) - 0.003 * raised(toPlate(p), 0.003);
    vec2 grip = p - vec2(0.12, CONTROLS + 0.008);  // ribs to push the door by
    return z + 0.0016 * raised(box(grip, vec2(0.11, 0.018), 0.004), 0.003) * (1.0 + cos(TURN * grip.x / 0.02));
}

vec3 pigment(vec2 p, vec3 age) {
    vec3 color = BEIGE * age * mix(vec3(1.0), vec3(0.86, 0.87, 0.9), inside(p.y - SEAM));  // another batch
    vec2 onLabel = (p - vec2(-0.035 - WIDE, CONTROLS + 0.018)) / vec2(0.576, -0.036);
    vec3 plate = mix(vec3(0.075, 0.068, 0.06), vec3(0.85, 0.8, 0.7), texture(label, onLabel).r);
    color = mix(color, plate, inside(toPlate(p) + 0.003));
    return color * (1.0 - 0.85 * max(raised(toSeams(p) - 0.0016, 0.002), raised(toVent(p) + 0.0015, 0.003)));
}
