// Facts about Metal that a native build cannot check, since it uses the same headers. Each function's red channel is
// zero, or the line of a check that failed. `one` is unknown to the compiler.
#include <metal_stdlib>
using namespace metal;

#define CHECK(a, b) if (!all(abs((a) - (b)) < 0.002)) return half4(__LINE__)

typedef float3 vec3;
constant float2 diagonal = normalize(float2(3, 4 * cos(0.0)));
template <typename T> T twice(T value) { return value + value; }
static float kind(float) { return 1; }
static float kind(half) { return 2; }
static float kind(int) { return 3; }

[[stitchable]] half4 constructors(float2 p, float2 size) {
    float one = size.x / 32;
    float3 declared(one, 2, 3);
    CHECK(declared.zyx, float3(3, 2, 1));
    CHECK(vec3(declared.yz, one), float3(2, 3, 1));
    CHECK(vec3(half3(declared)), declared);
    CHECK(vec3(int3(declared)), declared);
    CHECK(vec3(uint3(declared)), declared);
    CHECK(float3((int3)declared), declared);
    CHECK(static_cast<float3>(half3(declared)), declared);
    packed_float3 packed = declared;
    CHECK(float4(packed, sizeof(packed_float3)), float4(1, 2, 3, 12));
    CHECK(float2((declared > 1.5).y, (half3(declared) < 2.5h).zxy.y), float2(1, 1));
    auto isLarge = declared > 1.5 && declared < 2.5;
    CHECK(float3(isLarge.x, isLarge.y, isLarge[int(one)]), float3(0, 1, 1));
    CHECK(diagonal * one, float2(0.6, 0.8));
    CHECK(float4(one, declared.yz, 4).wzyx, float4(4, 3, 2, 1));
    CHECK(float2(int2(-1.9 * one, 2.9)), float2(-1, 2));
    CHECK(float3(kind(one), kind(0.5h * twice(half(one))), kind(int2(one).x)), declared);
    return 0;
}

[[stitchable]] half4 comparisons(float2 p, float2 size) {
    float2 v = float2(1, 2) * size / 32;
    bool2 isLarge = v > 1.5;
    CHECK(float2(v > 1.5), float2(0, 1));
    CHECK(float2(half2(v) < 1.5h), float2(1, 0));
    CHECK(float2(int2(isLarge)) + isLarge.y, float2(1, 2));
    CHECK(float2(!isLarge || bool2(false, false)), float2(1, 0));
    float2 spread = v.y > 1;
    CHECK(spread, float2(1));
    CHECK(v * (v.y > 1), float2(1, 2));
    CHECK(mix(v, float2(7), v.y > 1), float2(7));
    CHECK(v > 1.5 ? v * 0.25 : -v, float2(-1, 0.5));
    CHECK(select(v, float2(7), isLarge), float2(1, 7));
    CHECK(float3(any(isLarge), all(isLarge), all(v > 0)), float3(1, 0, 1));
    return 0;
}

[[stitchable]] half4 functions(float2 p, float2 size) {
    float one = size.x / 32;
    CHECK(fmod(-7 * one, 3), -1);
    CHECK(numeric_limits<half>::lowest() * one, -65504);
    CHECK(fract(-0.25 * one), 0.75);
    CHECK(step(one, float3(0, 1, 2)), float3(0, 1, 1));
    CHECK(smoothstep(0, 4, float3(-1, one, 5)), float3(0, 0.15625, 1));
    CHECK(mix(float2(0, 4), float2(4, 0), one / 4), float2(1, 3));
    CHECK(sign(float3(-2, 0, 3) * one), float3(-1, 0, 1));
    CHECK(cross(float3(one, 0, 0), float3(0, 1, 0)), float3(0, 0, 1));
    CHECK(reflect(float2(one, -1), float2(0, 1)), float2(1, 1));
    CHECK(refract(float2(0.6, -0.8) * one, float2(0, 1), 4.0 / 3), float2(0.8, -0.6));
    CHECK(float3(length(float2(3, 4) * one), median3(5.0, one, 3.0), exp10(one)), float3(5, 3, 10));
    CHECK(float2(dfdx(p.x * 3), fwidth(p).y), float2(3, 1));
    return 0;
}

[[stitchable]] half4 matrices(float2 p, float2 size) {
    float one = size.x / 32;
    float2x2 m = float2x2(one, 2, 3, 4);
    CHECK(m * float2(1, 0), float2(1, 2));
    CHECK(float2(1, 0) * m, float2(1, 3));
    CHECK((m * float2x2(float2(0, 1), float2(2, 0)))[1], float2(2, 4));
    CHECK(transpose(m)[int(one)], float2(2, 4));
    CHECK((2 * m - float2x2(1))[0], float2(1, 4));
    float3x3 braced = {{2, 0, 0}, {0, 3, 1}, {0, one, 1}};
    float4x4 large = float4x4(1, 2, 0, 1, 0, one, 3, 0, 2, 0, 1, 4, 1, 1, 0, 2);
    CHECK(float3(determinant(m), determinant(braced), determinant(large)), float3(-2, 4, 7));
    return 0;
}
