extension PolylineWriter {
    private typealias Homogeneous = SIMD3<Double>

    private static let nearestDepth: Double = ProjectionTransform.nearestDepth
    private static let deepestSplit: Int = 32

    mutating func add(_ subpath: Path.Subpath, of path: Path, perspective: ProjectionTransform) throws(PathError) {
        let start: Homogeneous = perspective.homogeneous(subpath.start)
        var end: Vector = subpath.start
        addIfVisible(start)
        for segment in path.segments(of: subpath) {
            try add(segment, perspective: perspective, splits: 0)
            end = segment.end
        }
        // A fill closes an open subpath, and the closing edge may cross the near plane too.
        addCut(between: perspective.homogeneous(end), start)
    }

    /// A projected cubic is a rational curve, so it is halved until a cubic with the same ends and tangents fits it.
    private mutating func add(_ segment: Segment, perspective: ProjectionTransform, splits: Int) throws(PathError) {
        let a: Homogeneous = perspective.homogeneous(segment.start)
        let b: Homogeneous = perspective.homogeneous(segment.control1)
        let c: Homogeneous = perspective.homogeneous(segment.control2)
        let d: Homogeneous = perspective.homogeneous(segment.end)
        guard !segment.isLine, splits < Self.deepestSplit, max(a.z, b.z, c.z, d.z) > Self.nearestDepth else {
            addCut(between: a, d)
            return addIfVisible(d)
        }
        if min(a.z, b.z, c.z, d.z) >= Self.nearestDepth {
            let hull = Segment(curveFrom: a.projected, b.projected, c.projected, d.projected)
            guard hull.controlBox.extent.isFinite, clip?.intersects(hull.controlBox) ?? true else {
                return addIfVisible(d)
            }
            let fit = Segment(
                curveFrom: hull.start, hull.start.mixed(with: hull.control1, by: b.z / a.z),
                hull.end.mixed(with: hull.control2, by: c.z / d.z), hull.end)
            func fits(at t: Double) -> Bool {
                (fit.point(at: t) - perspective.homogeneous(segment.point(at: t)).projected).length < tolerance / 8
            }
            if fits(at: 0.25) && fits(at: 0.5) && fits(at: 0.75) { return try add(fit) }
        }
        guard polylines.points.count <= pointLimit else { throw .tooManyPoints }
        try add(segment.slice(from: 0, to: 0.5), perspective: perspective, splits: splits + 1)
        try add(segment.slice(from: 0.5, to: 1), perspective: perspective, splits: splits + 1)
    }

    private mutating func addIfVisible(_ point: Homogeneous) {
        if point.z >= Self.nearestDepth { add(point.projected.clampedToFinite) }
    }

    /// Adds the point where a line crosses the near plane, if it does.
    private mutating func addCut(between a: Homogeneous, _ b: Homogeneous) {
        guard (a.z >= Self.nearestDepth) != (b.z >= Self.nearestDepth) else { return }
        let cut = Vector(a.x, a.y).mixed(with: Vector(b.x, b.y), by: (Self.nearestDepth - a.z) / (b.z - a.z))
        add((cut / Self.nearestDepth).clampedToFinite)
    }
}
