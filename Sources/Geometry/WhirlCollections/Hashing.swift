/// A xorshift-multiply hash, in which every bit depends on all bits of the value. Unlike the standard library's hash,
/// it is the same in every run.
@inlinable @inline(__always)
package func stableHash(_ value: Int) -> Int {
    let odd = 0x2545_F491_4F6C_DD1D
    let first: Int = (value ^ value >> 32) &* odd
    let second: Int = (first ^ first >> 29) &* odd
    return second ^ second >> 32
}
