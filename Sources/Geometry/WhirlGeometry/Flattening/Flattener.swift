import Foundation

/// Replaces the curves of a path by line segments, after a transform. Tessellation works on the resulting polylines.
package struct Flattener: Sendable {
    package static let pointLimit: Int = 2_000_000

    /// How far a segment may stray from its curve, after the transform. The error falls on both sides of the curve and
    /// cancels out. A quarter of the tolerance takes twice the segments.
    package var tolerance: Double
    private let pointLimit: Int

    package init(tolerance: Double = 0.05, pointLimit: Int = Flattener.pointLimit) {
        self.pointLimit = pointLimit
        self.tolerance = tolerance
    }

    /// Replaces the contents of `polylines`. No point repeats the previous point, so a subpath of no length becomes a
    /// single point.
    ///
    /// Under perspective, a subpath that passes behind the eye is clipped to the near plane as if it were to be filled.
    /// - Parameter clip: In transformed coordinates. Curves outside it may become chords, which changes no winding
    ///   number inside. Lines are not cut.
    package func flatten(
        _ path: Path, transform: ProjectionTransform, clip: CGRect?, into polylines: inout Polylines
    ) throws(PathError) {
        polylines.removeAll()
        guard transform.isFinite else { return }
        var writer = PolylineWriter(
            tolerance: tolerance, pointLimit: pointLimit, clip: clip.map { Box($0) })
        swap(&writer.polylines, &polylines)
        defer { swap(&writer.polylines, &polylines) }
        for subpath in path.subpaths {
            if let affine: CGAffineTransform = transform.affine {
                try writer.add(subpath, of: path, transform: affine)
            } else {
                try writer.add(subpath, of: path, perspective: transform)
            }
            try writer.endContour(isClosed: subpath.isClosed)
        }
    }
}
