// Comes before each of the fragment shaders.

in vec2 place;  // 0 to 1 over the target
out vec4 result;

// The layout, in the display's pixels. Sizes are halves.
uniform vec2 middle, raster, glass, curve;

const float TURN = 6.2831853;

// Where a point of the bulging glass would be on a flat one. Layout.on_frame does the same for the mouse.
vec2 bend(vec2 pixel) {
    vec2 part = pixel / glass;
    return pixel * (1.0 + curve * part.yx * part.yx);
}

// The distance from a box with round corners; negative inside it.
float box(vec2 p, vec2 size, float radius) {
    vec2 past = abs(p) - size + radius;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// sRGB, both ways.
vec3 toLight(vec3 level) {
    return mix(level / 12.92, pow((level + 0.055) / 1.055, vec3(2.4)), step(0.04045, level));
}

vec3 toLevel(vec3 light) {
    light = clamp(light, 1e-6, 1.0);
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// 0 to 1, and the same on every graphics card.
float random(ivec2 cell) {
    uint n = uint(cell.x + 65536) * 0x9E3779B1u ^ uint(cell.y + 65536) * 0x85EBCA6Bu;
    n = (n ^ n >> 15) * 0x2C1B3C6Du;
    n = (n ^ n >> 13) * 0x297A2D39u;
    return float(n >> 8) / 16777216.0;
}
