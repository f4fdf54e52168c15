/// A path whose curves have been replaced by line segments: the output of flattening. Every point is finite.
package struct Polylines: Sendable {
    /// One subpath, as a range of `points`. A closed contour does not repeat its first point.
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
