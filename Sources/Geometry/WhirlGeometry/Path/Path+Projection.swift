extension Path {
    /// The path in perspective. Every curve is cut into the same number of pieces, a power of two, so a path that turns
    /// slowly keeps its verbs. Nil if a part is behind the eye, or 16 pieces do not come within the tolerance.
    package func projected(by transform: ProjectionTransform, tolerance: Double) -> Path? {
        [1, 2, 4, 8, 16].lazy.compactMap { projected(by: transform, pieces: $0, tolerance: tolerance) }.first { _ in
            true
        }
    }

    private func projected(by transform: ProjectionTransform, pieces: Int, tolerance: Double) -> Path? {
        var result = Path()
        for subpath in subpaths {
            guard let start: Vector = transform.project(subpath.start) else { return nil }
            result.appendMove(to: start)
            for segment in segments(of: subpath).prefix(subpath.verbs.count) {
                let count: Int = segment.isLine ? 1 : pieces
                for index in 0..<count {
                    let piece: Segment = segment.slice(
                        from: Double(index) / Double(count), to: Double(index + 1) / Double(count))
                    guard let image: Segment = piece.projected(by: transform, tolerance: tolerance) else { return nil }
                    result.append(image)
                }
            }
            if subpath.isClosed { result.closeSubpath() }
        }
        return result
    }
}

extension Segment {
    /// The segment through the images of the control points, if it follows the true image closely enough.
    fileprivate func projected(by transform: ProjectionTransform, tolerance: Double) -> Segment? {
        let points: [Vector] = [start, control1, control2, end].compactMap(transform.project)
        guard points.count == 4 else { return nil }
        guard !isLine else { return Segment(lineFrom: points[0], points[3]) }
        let image = Segment(curveFrom: points[0], points[1], points[2], points[3])
        let isClose: Bool = [0.25, 0.5, 0.75].allSatisfy { t in
            transform.project(point(at: t)).map { ($0 - image.point(at: t)).length <= tolerance } ?? false
        }
        return isClose ? image : nil
    }
}
