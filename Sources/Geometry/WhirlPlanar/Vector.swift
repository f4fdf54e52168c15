import WhirlCollections

/// A point or a displacement. The package computes with these, and converts to `CGPoint` only in its public API.
@usableFromInline package typealias Vector = SIMD2<Double>

extension SIMD2<Double> {
    @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

    /// The vector rotated by a quarter turn, clockwise on screen.
    @inlinable package var perpendicular: Vector { Vector(-y, x) }

    @inlinable package func dot(_ other: Vector) -> Double { x * other.x + y * other.y }

    @inlinable package func cross(_ other: Vector) -> Double { x * other.y - y * other.x }

    /// Linear interpolation that gives exactly this point at 0 and `other` at 1, and keeps a shared coordinate exact.
    @inlinable package func mixed(with other: Vector, by t: Double) -> Vector {
        // Halving first keeps the difference finite.
        let dx: Double = other.x / 2 - x / 2
        let dy: Double = other.y / 2 - y / 2
        if t <= 0.5 { return Vector(x + dx * (2 * t), y + dy * (2 * t)) }
        return Vector(other.x - dx * (2 - 2 * t), other.y - dy * (2 - 2 * t))
    }
}

/// A hash of a point that is the same in every run.
@inlinable @inline(__always)
package func stableHash(_ point: Vector) -> Int {
    // Adding zero makes -0 equal to 0.
    let x: UInt64 = (point.x + 0).bitPattern
    let y: UInt64 = (point.y + 0).bitPattern
    return stableHash(Int(truncatingIfNeeded: x.byteSwapped &* 0x9E37_79B9_7F4A_7C15 ^ y))
}
