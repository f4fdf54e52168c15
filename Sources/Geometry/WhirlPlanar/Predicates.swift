// "Left", "above" and "anticlockwise" are meant with x to the right and y up.

/// Twice the signed area of a triangle: positive if `c` is left of the line from `a` to `b`, zero if it is on it.
///
/// Exact when the coordinates are whole multiples of one power of two, and at most 2^26 of those steps apart.
@inlinable @inline(__always)
package func orientation(_ a: Vector, _ b: Vector, _ c: Vector) -> Double {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// Orders points by y and then by x, as if the plane were tilted so slightly that no edge is horizontal.
@inlinable @inline(__always)
package func isBelow(_ a: Vector, _ b: Vector) -> Bool {
    a.y < b.y || (a.y == b.y && a.x < b.x)
}
