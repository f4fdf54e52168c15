// SIMD conversions that the standard library lacks, or makes lane by lane.

/// Packs a mask into an integer, in which bit 8n is set if lane n is true.
@inlinable @inline(__always)
func bits(of mask: SIMDMask<SIMD8<Int16>>) -> UInt64 {
    let bytes = SIMD8<Int8>(truncatingIfNeeded: unsafeBitCast(mask, to: SIMD8<Int16>.self))
    return unsafeBitCast(bytes, to: UInt64.self).littleEndian & 0x0101_0101_0101_0101
}

/// Eight lanes as `Float`s, split into the even and the odd lanes.
@usableFromInline typealias Floats = (even: SIMD4<Float>, odd: SIMD4<Float>)

/// Converts non-negative lanes by placing each in the significand of 2^23, and then subtracting 2^23.
@inlinable @inline(__always)
func floats(of integers: SIMD8<Int16>) -> Floats {
    @inline(__always)
    func convert(_ words: SIMD4<UInt32>) -> SIMD4<Float> {
        unsafeBitCast(words | 0x4B00_0000, to: SIMD4<Float>.self) - 0x1p23
    }
    let pairs: SIMD4<UInt32> = unsafeBitCast(integers, to: SIMD4<UInt32>.self)
    return (convert(pairs & 0xFFFF), convert(pairs &>> 16))
}

/// Interleaves the results of comparing `Floats`, which restores the order of the lanes.
@inlinable @inline(__always)
func lanes(even: SIMDMask<SIMD4<Int32>>, odd: SIMDMask<SIMD4<Int32>>) -> SIMDMask<SIMD8<Int16>> {
    let low: SIMD4<UInt32> = unsafeBitCast(even, to: SIMD4<UInt32>.self) & 0xFFFF
    let high: SIMD4<UInt32> = unsafeBitCast(odd, to: SIMD4<UInt32>.self) & 0xFFFF_0000
    return unsafeBitCast(low | high, to: SIMDMask<SIMD8<Int16>>.self)
}
