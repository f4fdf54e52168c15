uniform vec4 metal_argument0, metal_argument1;

float hash(vec2 p) { return fract(sin(dot(p, vec2(41.3, 289.1))) * 9571.7); }

float noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), t.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), t.x), t.y);
}

vec4 metal_main(vec2 position, vec4 own, out bool reachedLoopLimit) {
    vec2 p = position / metal_argument1.x;
    float sum = 0.0, weight = 0.5;
    for (int octave = 0; octave < 4; octave++) {
        sum += weight * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p;
        weight /= 2.0;
    }
    return own * smoothstep(0.0, 0.05, sum - 0.4 - 0.2 * sin(metal_argument0.x));
}
