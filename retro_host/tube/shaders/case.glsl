// The monitor's case and the room behind it, drawn once for each size. The case is a relief: `height` is the
// moulding, and the shading, shadows and highlights all follow from that. The unit is half the glass's height,
// with y upwards and z towards the player. With SURFACE, it draws how each place takes the picture's light.

uniform sampler2D label;
uniform vec4 button;  // Layout's POWER_BUTTON

#define PIXEL (1.0 / glass.y)
#define WIDE (glass.x / glass.y)
#ifdef VGA
// How far the glass is behind the front, how round its corners are, and how far its sides bow past the picture.
const float SUNK = 0.04, CORNER = 0.018, BOW = 0.014;
#else
const float SUNK = 0.085, CORNER = 0.06, BOW = 0.0;
#endif
const vec3 LAMP = vec3(-3.1, 2.3, 2.3), LAMP_COLOR = vec3(1.0, 0.88, 0.72), NIGHT = vec3(0.50, 0.62, 1.0);

// Each kind of monitor has a file that gives these. A function called to... is the distance from an outline.
float reach();                   // how far what stands on the desk goes to either side
float toRim(vec2 p);             // the outer edge of the funnel round the glass
float toShell(vec2 p);
float toLed(vec2 p);
float details(vec2 p);           // the height of its seams, vents and buttons
vec3 pigment(vec2 p, vec3 age);  // `age` is the tint that the years have given its plastic

float toGlass(vec2 p) {
    vec2 along = p.yx / vec2(1.0, WIDE);
    return box(bend(p * glass.y), glass + BOW * glass.y * (1.0 - along * along), CORNER * glass.y) * PIXEL;
}

float inside(float away) { return clamp(0.5 - away / PIXEL, 0.0, 1.0); }

// 1 within an outline, and falling away over `soft`, which is never less than a pixel.
float raised(float away, float soft) {
    soft = max(soft, PIXEL);
    return smoothstep(-soft, soft, -away);
}

// From 0 at the glass, up the funnel, to 1 where that meets the front.
float upFunnel(vec2 p) {
    float near = toGlass(p);
    return near / max(near - toRim(p), 1e-3);
}

float height(vec2 p) {
    float up = max(upFunnel(p), 0.0), blend = max(0.09 - abs(up - 1.0), 0.0);
    float z = SUNK * (min(up, 1.0) - blend * blend / 0.36 - 1.0);
    z -= 0.02 * p.x * p.x + 0.008 * p.y * p.y;  // the front is not quite flat
    float over = clamp(1.0 + toShell(p) / 0.05, 0.0, 0.995);
    z -= 0.05 * (1.0 - sqrt(1.0 - over * over));
    return z + details(p) - 0.004 * raised(toLed(p) - 0.003, 0.003);
}

float noise(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 t = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(random(cell), random(cell + ivec2(1, 0)), t.x),
               mix(random(cell + ivec2(0, 1)), random(cell + ivec2(1, 1)), t.x), t.y) - 0.5;
}

// How much of the lamp is not hidden by the moulding.
float unshadowed(vec3 at, vec3 toLamp) {
    float lit = 1.0;
    for (int n = 1; n <= 8; n++) {
        float along = 0.003 * float(n) + 0.0018 * float(n * n);
        vec3 ray = at + toLamp * along;
        lit = min(lit, smoothstep(-0.3, 0.3, (ray.z - height(ray.xy)) / along));
    }
    return lit;
}

vec3 plastic(vec2 p) {
    float z = height(p);
    vec2 nudge = vec2(0.6 * PIXEL, 0.0);
    vec2 rise = vec2(height(p + nudge) - height(p - nudge), height(p + nudge.yx) - height(p - nudge.yx));
    vec2 grain = vec2(noise(p * 330.0), noise(p * 330.0 + 71.0));  // the mould's fine texture
    vec3 at = vec3(p, z), normal = normalize(vec3(0.075 * grain - rise / (2.0 * nudge.x), 1.0));
    vec3 toLamp = normalize(LAMP - at), toEye = normalize(vec3(0.0, 0.2, 5.0) - at);

    float yellowed = 0.5 + 0.6 * noise(p * 1.3 + 4.0) + 0.25 * noise(p * 5.0) + 0.2 * p.y;
    vec3 color = pigment(p, mix(vec3(1.0, 1.01, 1.05), vec3(1.0, 0.97, 0.88), yellowed));
    color *= 1.0 - 0.9 * inside(toLed(p) - 0.002);

    float open = mix(0.3, 1.0, smoothstep(-0.15, 1.0, upFunnel(p)));  // less of the room is seen from deep in
    float lamp = 10.5 / dot(LAMP - at, LAMP - at) * unshadowed(at, toLamp);
    float facing = max(dot(normal, normalize(toLamp + toEye)), 0.0);
    vec3 light = LAMP_COLOR * lamp * max(dot(normal, toLamp), 0.0) * mix(open, 1.0, 0.4);
    light += open * LAMP_COLOR * 0.12 * (1.0 + 0.6 * normal.y);
    light += open * NIGHT * 0.16 * max(dot(normal, normalize(vec3(0.9, 0.15, 0.35))), 0.0);
    vec3 shine = LAMP_COLOR * lamp * (0.05 * pow(facing, 12.0) + 0.2 * pow(facing, 60.0));
    return color * light + shine * smoothstep(0.0, 0.3, color.r + 0.1);
}

// The dark face of the tube, which mirrors the lamp and lies in the shadow of the rim.
vec3 darkGlass(vec2 p) {
    float clear = smoothstep(0.0, 0.05, -toGlass(p + vec2(-0.012, 0.012))) * smoothstep(0.0, 0.012, -toGlass(p));
    vec2 fromLamp = p - vec2(-0.68 * WIDE, 0.7);
    fromLamp.y += 0.18 * fromLamp.x * (fromLamp.x - 1.0);
    float sheen = exp(-dot(fromLamp, fromLamp * vec2(2.2, 7.0)));
    return clear * (vec3(0.0022, 0.0025, 0.0024) + 0.009 * LAMP_COLOR * sheen);
}

// A wall and a desk, out of focus, with the lamp to the left and a window's blind to the right.
vec3 room(vec2 p) {
    vec2 fromLamp = (p - vec2(-reach() - 0.75, 0.45)) * vec2(1.0, 0.7);
    vec3 light = LAMP_COLOR * vec3(1.0, 0.8, 0.58) * 0.11 / pow(1.0 + 1.6 * dot(fromLamp, fromLamp), 2.0);
    light += NIGHT * 0.011 + LAMP_COLOR * 0.003;
    float slats = smoothstep(-0.7, 0.7, sin(TURN * (p.y + 0.32 * p.x) / 0.19));
    float window = raised(box(vec2(p.x - reach() - 0.75, p.y + 0.32 * p.x - 1.05), vec2(0.6, 0.72), 0.1), 0.14);
    light += NIGHT * 0.034 * slats * window;
    vec3 wall = vec3(0.5, 0.48, 0.47) * light * (1.0 + 0.06 * noise(p * 60.0));
    wall *= mix(0.45, 1.0, smoothstep(-0.85, -0.55, p.y));

    float depth = 1.0 / max(0.25 - p.y, 0.5);
    vec2 onDesk = vec2(p.x * 1.2, 30.0) * depth;
    float grain = noise(onDesk * vec2(1.0, 2.0)) + 0.6 * noise(onDesk * vec2(3.0, 7.0));
    vec3 desk = vec3(0.5, 0.27, 0.13) * (1.0 + 0.45 * grain) * (2.6 * light + 0.012);
    vec3 seen = mix(wall, desk, raised(p.y + 0.8, 0.022));
    return seen * mix(0.3, 1.0, smoothstep(-0.08, 0.3, toShell(p - vec2(0.05, -0.03))));
}

void main() {
    vec2 p = (gl_FragCoord.xy - middle) * PIXEL;
    float onGlass = inside(toGlass(p)), onCase = inside(toShell(p));
#ifdef SURFACE
    float up = clamp(upFunnel(p), 0.0, 2.0), funnel = (1.0 - onGlass) * smoothstep(0.0, 0.12, up);
    funnel *= 1.0 - smoothstep(0.9, 1.06, up);
    float near = 0.5 * funnel * (1.0 - 0.55 * up), reflected = 0.22 * funnel * (1.0 - 0.6 * up);
    float led = toLed(p), lamp = 0.5 * inside(led) + 0.1 * exp(-max(led, 0.0) / 0.009) + 0.4 * raised(led + 0.007, 0.005);
    result = vec4(onGlass, sqrt(near + 0.012 * (1.0 - onCase)), sqrt(reflected), sqrt(lamp));
#else
    vec3 light = mix(room(p), mix(plastic(p), darkGlass(p), onGlass), onCase);
    result = vec4(toLevel(light) + (random(ivec2(gl_FragCoord.xy)) - 0.5) / 255.0, 1.0);  // or it would band
#endif
}
