#include <metal_stdlib>
#include <SwiftUI/SwiftUI_Metal.h>
using namespace metal;

[[ stitchable ]] half4 where(float2 p, float4 bounds) { return half4(half2((p - bounds.xy) / bounds.zw), 0, 1); }
[[ stitchable ]] half4 flat(float2 p, half4 color) { return color; }
[[ stitchable ]] half4 level(float2 p, half4 color, float red) { return half4(red, 0, 0, 1) * color.a; }
[[ stitchable ]] half4 cover(float2 p, half4 color) { return color + half4(0, 0, 1, 1) * (1 - color.a); }
[[ stitchable ]] half4 vectors(float2 p, float2 a, float3 b, float4 c) { return half4(a.y, b.z, c.w, 1); }
[[ stitchable ]] half4 same(float2 p, SwiftUI::Layer layer) { return layer.sample(p); }
[[ stitchable ]] half4 slide(float2 p, SwiftUI::Layer layer, float2 by) { return layer.sample(p - by); }
[[ stitchable ]] half4 mirror(float2 p, SwiftUI::Layer layer, float4 bounds) { return layer.sample(bounds.zw - p); }
[[ stitchable ]] float2 shift(float2 p, float2 by) { return p - by; }

[[ stitchable ]] half4 arrays(float2 p, device const float *floats, int floatCount, device const half4 *colors,
                              int colorCount, device const void *data, int byteCount) {
    float byte = ((device const uchar *)data)[byteCount - 1];
    return half4(floats[floatCount - 1 - int(p.x)], colors[colorCount - 1].g, byte / 255, 1);
}

[[ stitchable ]] half4 picture(float2 p, texture2d<half> image) {
    return image.sample(sampler(filter::nearest), p / 100);
}

// Runs `turns` times inside a box, and once elsewhere.
[[ stitchable ]] half4 loop(float2 p, float turns, float4 box) {
    bool isInside = all(p >= box.xy) && all(p < box.xy + box.zw);
    float x = 0;
    for (int i = 0; i < (isInside ? turns : 1); i++) x = 0.5 * (x + p.y / 100);
    return half4(x, 0, 0, 1);
}

[[ stitchable ]] half4 violet(float2 p) { return half4(0.2, 0, 1, 1); }
