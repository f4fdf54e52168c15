uniform vec4 metal_argument0, metal_argument1;

vec4 metal_main(vec2 position, vec4 own, out bool reachedLoopLimit) {
    vec2 offset = position - vec2(195, 350);
    float radius = length(offset) + 0.01;
    float height = sin(radius * 6.28 / metal_argument1.x - 8.0 * metal_argument0.x) * exp(-radius / 300.0);
    vec4 color = metal_sampleLayer(position + 8.0 * height * offset / radius);
    return vec4(color.rgb + 0.2 * height * color.a, color.a);
}
