import WhirlCollections

/// Cuts a polygon with holes into triangles, by ear clipping.
///
/// The outline and its holes may run either way, repeat points, and touch themselves and each other. They may not
/// cross, and the holes must lie inside the outline. Decisions are exact for points on a grid of up to 2^26 steps, and
/// right to the rounding of a `Double` for others.
///
/// A triangulator keeps its working memory, so reuse it: a polygon like the previous one allocates nothing.
public struct Triangulator: Sendable {
    private var clipper: Scratch<EarClipper> = Scratch { EarClipper() }

    public init() {}

    /// Returns three indices into `points` for each triangle.
    ///
    /// - Parameters:
    ///   - points: The outline, and then each hole. Points that are not finite are left out.
    ///   - holeStarts: The index at which each hole begins, in ascending order.
    public mutating func triangulate(_ points: [SIMD2<Double>], holeStarts: [Int] = []) -> [UInt32] {
        var indices: [UInt32] = []
        triangulate(points, holeStarts: holeStarts, into: &indices)
        return indices
    }

    /// Appends three indices into `points` for each triangle. Every triangle is anticlockwise when y points up.
    ///
    /// - Returns: Whether the triangles cover the polygon exactly. If not, its rings cross or a hole lies outside, and
    ///   the triangles are an approximation; or `holeStarts` is out of order or range, and there are none.
    /// - Complexity: O(*n* log *n*) on outlines whose ears are small or clear of other points, O(*n*²) at worst.
    @discardableResult
    public mutating func triangulate(_ points: [SIMD2<Double>], holeStarts: [Int] = [], into indices: inout [UInt32])
        -> Bool
    {
        var previous = 0
        for start in holeStarts {
            guard start >= previous, start <= points.count else { return false }
            previous = start
        }
        return clipper.use { clipper in
            let isExact: Bool = clipper.triangulate(points, holeStarts: holeStarts)
            clipper.triangles.append(to: &indices)
            return isExact
        }
    }
}
