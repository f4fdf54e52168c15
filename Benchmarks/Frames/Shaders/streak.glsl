uniform vec4 metal_argument0, metal_argument1;

vec4 metal_main(vec2 position, vec4 own, out bool reachedLoopLimit) {
    vec2 stride = vec2(cos(metal_argument0.x), sin(metal_argument0.x));
    vec4 sum = vec4(0.0);
    for (float i = 0.0; i < metal_argument1.x; i++) sum += metal_sampleLayer(position + i * stride);
    return sum / metal_argument1.x;
}
