// A Gaussian blur in one direction.

uniform sampler2D source;
uniform vec2 stride;

void main() {
    vec4 sum = vec4(0.0);
    for (int n = -8; n <= 8; n++) {
        sum += exp(-float(n * n) / 26.0) * vec4(textureLod(source, place + float(n) * stride, 0.0).rgb, 1.0);
    }
    result = sum / sum.a;
}
