#include <metal_stdlib>
using namespace metal;

/// The height of the cloth. Its folds start out straight, and each step bends them by a finer wave than the last.
/// The phase appears only inside sines, so one turn of it makes a seamless loop.
float height(float2 point, float phase, float folds, float swirl) {
    for (int step = 1; step <= 3; step++) {
        point += 0.8 * swirl / step * sin(1.3 * step * point.yx + phase + float2(1.7, 4.1) * step);
    }
    float across = folds * (point.x + point.y);
    return (sin(across) + 0.3 * sin(2.0 * across + 1.2 * point.y - phase)) / folds;
}

/// Shot silk is woven from threads of two colours, and shows one or the other as it turns to the light.
[[ stitchable ]] half4 silk(float2 position, float4 bounds, float phase, float folds, float swirl, float sheen,
                            half4 warp, half4 weft) {
    float2 point = (position / bounds.zw - 0.5) * 3.0;

    // Comparing the height with its neighbours' tells which way the cloth faces.
    float here = height(point, phase, folds, swirl);
    float right = height(point + float2(0.004, 0.0), phase, folds, swirl);
    float below = height(point + float2(0.0, 0.004), phase, folds, swirl);
    float3 normal = normalize(float3(here - right, here - below, 0.008));

    float light = 0.5 + 0.5 * dot(normal, normalize(float3(-0.5, -0.6, 0.6)));
    float glint = pow(saturate(dot(normal, normalize(float3(-0.3, -0.35, 0.9)))), 24.0);
    float hollow = smoothstep(-2.4, 0.8, here * folds);

    half3 shade = warp.rgb * half3(0.16, 0.1, 0.4) + half3(0.02, 0.01, 0.1);
    half3 color = mix(shade, warp.rgb, half(smoothstep(0.1, 0.85, light * hollow)));
    color = mix(color, weft.rgb, half(0.8 * smoothstep(0.72, 1.05, light * hollow)));
    color += half(0.5 * sheen * glint * hollow);
    return half4(color, 1.0);
}
