import WhirlCollections

/// Closed polygons, stored one after another in a single buffer of points. No ring repeats its first point.
@usableFromInline
package struct Rings: ~Copyable {
    @usableFromInline package var points: Buffer<Vector> = Buffer()
    @usableFromInline var ends: Buffer<Int> = Buffer()

    package init() {}

    @inlinable package var indices: Range<Int> { ends.indices }

    /// The indices of a ring's points.
    @inlinable
    package subscript(ring: Int) -> Range<Int> { (ring == 0 ? 0 : ends[ring - 1])..<ends[ring] }

    /// Makes a ring of the points appended since the previous ring, or drops them if they are fewer than three.
    @inlinable
    package mutating func closeRing() {
        let start: Int = ends.isEmpty ? 0 : ends[ends.count - 1]
        if points.count - start >= 3 { ends.append(points.count) } else { points.resize(to: start) }
    }

    @inlinable
    package mutating func removeAll() {
        points.removeAll()
        ends.removeAll()
    }

    /// The signed area, by the shoelace formula: positive if the ring runs anticlockwise.
    package func area(of ring: Int) -> Double {
        let range: Range<Int> = self[ring]
        var sum: Double = 0
        for index in range.dropFirst(2) {
            sum += orientation(points[range.lowerBound], points[index - 1], points[index])
        }
        return sum / 2
    }
}
