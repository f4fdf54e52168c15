// Each function but the first two is also written by hand, in the GLSL file of its name.
#include <metal_stdlib>
#include <SwiftUI/SwiftUI_Metal.h>
using namespace metal;

[[ stitchable ]] half4 same(float2 position, SwiftUI::Layer layer) { return layer.sample(position); }

[[ stitchable ]] half4 moved(float2 position, SwiftUI::Layer layer) { return layer.sample(position + 0.5); }

[[ stitchable ]] half4 ripple(float2 position, SwiftUI::Layer layer, float time, float wavelength) {
    float2 offset = position - float2(195, 350);
    float radius = length(offset) + 0.01;
    float height = sin(radius * 6.28 / wavelength - 8 * time) * exp(-radius / 300);
    half4 color = layer.sample(position + 8 * height * offset / radius);
    return half4(color.rgb + half(0.2 * height) * color.a, color.a);
}

float hash(float2 p) { return fract(sin(dot(p, float2(41.3, 289.1))) * 9571.7); }

float noise(float2 p) {
    float2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + float2(1, 0)), t.x), mix(hash(cell + float2(0, 1)), hash(cell + 1), t.x), t.y);
}

[[ stitchable ]] half4 dissolve(float2 position, SwiftUI::Layer layer, float time, float size) {
    float2 p = position / size;
    float sum = 0, weight = 0.5;
    for (int octave = 0; octave < 4; octave++) {
        sum += weight * noise(p);
        p = float2x2(1.6, 1.2, -1.2, 1.6) * p;
        weight /= 2;
    }
    return layer.sample(position) * half(smoothstep(0.0, 0.05, sum - 0.4 - 0.2 * sin(time)));
}

// The driver cannot know this loop's length.
[[ stitchable ]] half4 streak(float2 position, SwiftUI::Layer layer, float time, float count) {
    float2 stride = float2(cos(time), sin(time));
    half4 sum = 0;
    for (float i = 0; i < count; i++) sum += layer.sample(position + i * stride);
    return sum / half(count);
}
