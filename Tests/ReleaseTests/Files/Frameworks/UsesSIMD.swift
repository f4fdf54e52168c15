import simd

func simdResult() -> String {
    let normal = cross(simd_double3(1, 0, 0), simd_double3(0, 1, 0))
    return "\(simd_length(simd_float2(3, 4))) \(normal.z) \(mix(simd_double2(0, 0), simd_double2(8, 8), t: 0.25).x)"
}
