/// A path whose curves have been replaced by straight segments. Every point is finite.
package struct Polylines: Sendable {
    /// One subpath. A closed one does not repeat its first point.
    package struct Contour: Sendable {
        package var range: Range<Int>
        package var isClosed: Bool

        package init(range: Range<Int>, isClosed: Bool) {
            self.range = range
            self.isClosed = isClosed
        }
    }

    package var points: [SIMD2<Double>] = []
    package var contours: [Contour] = []

    package init() {}

    /// Empties the buffers and keeps their capacity.
    package mutating func removeAll() {
        points.removeAll(keepingCapacity: true)
        contours.removeAll(keepingCapacity: true)
    }
}
