import WhirlPlanar

/// The points that a fill may use: whole multiples of a power of two, at most 2^24 steps from the origin.
///
/// Each is exactly a `Float`, and the orientation of any three is exact in `Double`. So every decision is right, and it
/// is right about the very coordinates that the mesh holds.
struct SnapGrid {
    let step: Double

    /// The finest grid that holds the bounds and a fringe around them.
    init(covering bounds: Box) {
        step = (max(bounds.magnitude, 0) + 1).binade * 0x1p-23
    }

    private init(step: Double) { self.step = step }

    /// No finer than a 256th of a pixel, which is what rasterisers round to and what eight bits of coverage can show.
    /// Finer detail would only bring the fringe's wavefront events into near ties.
    var coarsened: SnapGrid { SnapGrid(step: max(step, 1 / 256)) }

    @inline(__always)
    func snap(_ point: Vector) -> Vector {
        // A sum this large has no digits left for fractions of a step, so the addition does the rounding.
        let large: Double = 0x1.8p52 * step
        return (point + large) - large
    }

    /// The integer coordinates of a point of the grid, in steps from the origin.
    @inline(__always)
    func steps(to point: Vector) -> (x: Int, y: Int) {
        let large: Double = 0x1.8p52 * step
        let zero: UInt64 = large.bitPattern
        return (
            Int(truncatingIfNeeded: (point.x + large).bitPattern &- zero),
            Int(truncatingIfNeeded: (point.y + large).bitPattern &- zero)
        )
    }

    /// A sort key that orders the grid's points as `isBelow` does.
    @inline(__always)
    static func sweepKey(x: Int, y: Int) -> Int { (y &+ 1 << 25) << 26 | (x &+ 1 << 25) }

    /// An x to the right of the whole grid.
    static let endOfRow: Int = 1 << 25 - 1
}
