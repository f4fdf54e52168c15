import WhirlGeometry

/// Drops the points of a polyline that cannot change a pixel, before it is traced as a ribbon. Unlike Douglas-Peucker
/// it is greedy, and takes one pass.
///
/// A stretch of length s between ends l apart lies inside an ellipse with those foci, so it strays at most √(s² − l²) /
/// 2 from its chord. Each chord is then moved by the stretch's mean distance from it. The error thus falls on both
/// sides, whereas chords alone would shrink every curve.
struct PolylineSimplifier {
    /// How far a stretch of the polyline may stray from its chord, before the chord is moved.
    var tolerance: Double

    /// Replaces the contents of `result`. The ends of each contour stay where they are.
    func simplify(_ lines: Polylines, into result: inout Polylines) {
        result.removeAll()
        for contour in lines.contours where !contour.range.isEmpty {
            let first: Int = result.points.count
            lines.points[contour.range].withUnsafeBufferPointer { simplify($0, into: &result.points) }
            result.contours.append(Polylines.Contour(range: first..<result.points.count, isClosed: contour.isClosed))
        }
    }

    private func simplify(_ points: UnsafeBufferPointer<Vector>, into kept: inout [Vector]) {
        kept.append(points[0])
        var start = 0
        var lastShift: Vector = .zero
        while start < points.count - 1 {
            let (end, shift): (Int, Vector) = longestRun(in: points, from: start)
            if start > 0 { kept.append(points[start] + (lastShift + shift) / 2) }
            start = end
            lastShift = shift
        }
        if start > 0 { kept.append(points[start]) }
    }

    /// The last point that a chord from `start` can reach, and the shift that centres the chord on the points it
    /// replaces.
    @inline(__always)
    private func longestRun(in points: UnsafeBufferPointer<Vector>, from start: Int) -> (end: Int, shift: Vector) {
        let limit: Double = 4 * tolerance * tolerance
        var end: Int = start + 1
        var chord: Vector = points[end] - points[start]
        var length: Double = chord.dot(chord).squareRoot()
        var doubleArea: Double = 0
        while end + 1 < points.count {
            let step: Vector = points[end + 1] - points[end]
            let longer: Double = length + step.dot(step).squareRoot()
            let next: Vector = chord + step
            guard longer * longer - next.dot(next) <= limit else { break }
            doubleArea += step.cross(chord)
            end += 1
            chord = next
            length = longer
        }
        return (end, doubleArea == 0 ? .zero : chord.perpendicular * (doubleArea / (2 * length * length)))
    }
}
