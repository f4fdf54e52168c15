/// A position or a direction. "Left", "above" and "anticlockwise" are meant with x to the right and y up.
@usableFromInline
package typealias Point = SIMD2<Double>

/// Twice the signed area of a triangle: positive if `c` is left of the line from `a` to `b`, zero if it is on it.
///
/// Exact when the coordinates are whole multiples of one power of two, and at most 2^26 of those steps apart.
@inlinable @inline(__always)
package func orientation(_ a: Point, _ b: Point, _ c: Point) -> Double {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// Orders points by y and then by x, as if the plane were tilted so slightly that no edge is level.
@inlinable @inline(__always)
package func isBelow(_ a: Point, _ b: Point) -> Bool {
    a.y < b.y || (a.y == b.y && a.x < b.x)
}

/// An upright rectangle that includes its sides.
@usableFromInline
package struct Bounds: BitwiseCopyable {
    @usableFromInline package var low: Point
    @usableFromInline package var high: Point

    @inlinable
    package static var empty: Bounds { Bounds(low: Point(.infinity, .infinity), high: Point(-.infinity, -.infinity)) }

    @inlinable
    package init(low: Point, high: Point) {
        self.low = low
        self.high = high
    }

    /// The smallest box around two points.
    @inlinable @inline(__always)
    package init(_ a: Point, _ b: Point) {
        self.init(low: a, high: a)
        include(b)
    }

    @inlinable @inline(__always)
    package mutating func include(_ point: Point) {
        low = Point(point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y)
        high = Point(point.x > high.x ? point.x : high.x, point.y > high.y ? point.y : high.y)
    }

    @inlinable
    package func expanded(by margin: Double) -> Bounds { Bounds(low: low - margin, high: high + margin) }

    /// Meaningful only if the two overlap.
    @inlinable
    package func intersection(_ other: Bounds) -> Bounds {
        Bounds(
            low: Point(max(low.x, other.low.x), max(low.y, other.low.y)),
            high: Point(min(high.x, other.high.x), min(high.y, other.high.y)))
    }

    @inlinable
    package func contains(_ point: Point) -> Bool { overlaps(Bounds(low: point, high: point)) }

    @inlinable @inline(__always)
    package func overlaps(_ other: Bounds) -> Bool {
        low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y
    }

    /// The largest distance of a side from its axis.
    @inlinable
    package var magnitude: Double { max(-low.x, -low.y, high.x, high.y) }
}
