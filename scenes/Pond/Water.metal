#include <metal_stdlib>
#include <SwiftUI/SwiftUI_Metal.h>
using namespace metal;

constant float speed = 130.0;
constant float wavelength = 30.0;
constant float depth = 14.0;

/// How steeply one ripple tilts the water. It is a short train of waves that travels outwards and dies away.
float2 rippleSlope(float2 offset, float age) {
    float radius = length(offset) + 0.001;
    float waves = (speed * age - radius) / wavelength;
    float train = smoothstep(0.0, 0.6, waves) * (1.0 - smoothstep(0.6, 4.5, waves));
    float strength = (1.0 - smoothstep(0.0, 3.0, age)) * smoothstep(0.0, 12.0, radius);
    return offset / radius * sin(2.0 * M_PI_F * waves) * train * strength * 0.6;
}

/// The slow swell of water that nobody touches.
float2 swellSlope(float2 position, float time) {
    float2 across = sin(position.yx * 0.021 + time * float2(0.7, -0.5));
    return 0.12 * sin(position * 0.027 + 1.6 * across + time * 0.6);
}

/// The net of bright lines that waves focus on the bed.
float caustics(float2 position, float time) {
    float2 p = position * 0.045;
    p += 0.9 * sin(1.3 * p.yx + time * float2(0.5, 0.4));
    p += 0.4 * sin(2.3 * p.yx - time * float2(0.3, 0.6));
    float line = 1.0 - 0.5 * abs(sin(p.x) + sin(p.y) + 0.4 * sin(p.x - p.y));
    return pow(saturate(line), 10.0);
}

/// Each ripple is three numbers: the x and y of its centre, and its age in seconds.
[[ stitchable ]] half4 water(float2 position, SwiftUI::Layer layer, float4 bounds, float time,
                             device const float *ripples, int count) {
    float2 slope = swellSlope(position, time);
    for (int i = 0; i < count; i += 3) {
        slope += rippleSlope(position - float2(ripples[i], ripples[i + 1]), ripples[i + 2]);
    }

    // Tilted water bends the light, so we see a spot beside the one beneath us.
    float2 seen = clamp(position + depth * slope, float2(1.0), bounds.zw - 1.0);
    half3 color = layer.sample(seen).rgb;
    color += half3(0.55, 0.9, 0.8) * half(0.13 * caustics(seen, time));

    // A slope that faces the sun glints, and one that faces away is in shade.
    float facing = dot(slope, float2(-0.6, -0.8));
    color += half(0.12 * facing + 0.5 * smoothstep(0.3, 0.7, facing));
    return half4(color, 1.0);
}
