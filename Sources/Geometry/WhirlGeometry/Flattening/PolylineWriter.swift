/// The `Flattener`'s working state: flattens one subpath at a time, and appends it to the polylines as a contour.
struct PolylineWriter {
    let tolerance: Double
    let pointLimit: Int
    let clip: Box?
    var polylines: Polylines = Polylines()
    var contourStart: Int = 0

    mutating func add(_ subpath: Path.Subpath, of path: Path, transform: CGAffineTransform) throws(PathError) {
        @inline(__always)
        func image(_ point: Vector) -> Vector { transform.apply(to: point).clampedToFinite }
        add(image(subpath.start))
        for segment in path.segments(of: subpath) {
            if segment.isLine {
                add(image(segment.end))
            } else {
                try add(
                    Segment(
                        curveFrom: image(segment.start), image(segment.control1), image(segment.control2),
                        image(segment.end)))
            }
        }
    }

    /// Adds the points of a curve that is already transformed, except for its start.
    mutating func add(_ curve: Segment) throws(PathError) {
        try curve.forEachPiece(near: clip) { (piece: Segment, isNear: Bool) throws(PathError) in
            let count: Double = isNear ? piece.stepCount(tolerance: tolerance) : 1
            guard count <= Double(pointLimit - polylines.points.count) else { throw .tooManyPoints }
            for index in 1..<Int(count) { add(piece.centeredPoint(at: Double(index) / count, step: 1 / count)) }
            add(piece.end)
        }
    }

    @inline(__always)
    mutating func add(_ point: Vector) {
        if polylines.points.count == contourStart || polylines.points.last != point { polylines.points.append(point) }
    }

    mutating func endContour(isClosed: Bool) throws(PathError) {
        guard polylines.points.count > contourStart else { return }
        if isClosed, polylines.points.count > contourStart + 1, polylines.points.last == polylines.points[contourStart]
        {
            polylines.points.removeLast()
        }
        guard polylines.points.count <= pointLimit else { throw .tooManyPoints }
        polylines.contours.append(Polylines.Contour(range: contourStart..<polylines.points.count, isClosed: isClosed))
        contourStart = polylines.points.count
    }
}

extension SIMD2<Double> {
    /// Clamps a point that overflowed in a transform to ±1e300.
    @inline(__always)
    var clampedToFinite: Vector {
        let limit = 1e300
        guard !(abs(x) <= limit && abs(y) <= limit) else { return self }
        return Vector(
            Double.minimum(Double.maximum(x, -limit), limit), Double.minimum(Double.maximum(y, -limit), limit))
    }
}
