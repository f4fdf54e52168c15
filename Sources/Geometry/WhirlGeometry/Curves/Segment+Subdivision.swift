extension Segment {
    /// The second derivative of `point(at:)`, for a curve.
    func acceleration(at t: Double) -> Vector {
        let middle: Vector = control2 - control1
        return (middle - (control1 - start)).mixed(with: (end - control2) - middle, by: t) * 6
    }

    /// How many equal steps of the parameter keep a polyline through `centeredPoint`s within `tolerance` of the curve.
    /// This is Wang's formula, with a smaller constant for the centring. The result is a whole number, but may be huge
    /// or infinite.
    func stepCount(tolerance: Double) -> Double {
        // A chord over a step h strays by at most |acceleration| h² / 8, and centring leaves 0.7 of that.
        let sagitta: Double = max(acceleration(at: 0).length, acceleration(at: 1).length) / 8
        guard sagitta.isFinite else { return .infinity }
        return sagitta <= tolerance ? 1 : max(2, (0.7 * sagitta / tolerance).squareRoot().rounded(.up))
    }

    /// A vertex just outside the curve, so that chords of this step in the parameter lose as much area as they gain.
    func centeredPoint(at t: Double, step: Double) -> Vector {
        point(at: t) - acceleration(at: t) * (step * step / 12)
    }

    /// Visits the segment in order, as pieces that either miss the box or are not much larger than the box.
    /// - Complexity: Logarithmic in the ratio of the segment's size to the box's.
    @inline(__always)
    func forEachPiece(
        near box: Box?, _ body: (_ piece: Segment, _ isNear: Bool) throws(PathError) -> Void
    ) throws(PathError) {
        guard let box, needsHalving(near: box) else { return try body(self, box?.intersects(controlBox) ?? true) }
        try forEachPieceOfHalves(near: box, body)
    }

    private func forEachPieceOfHalves(
        near box: Box, _ body: (_ piece: Segment, _ isNear: Bool) throws(PathError) -> Void
    ) throws(PathError) {
        try slice(from: 0, to: 0.5).forEachPiece(near: box, body)
        try slice(from: 0.5, to: 1).forEachPiece(near: box, body)
    }

    /// The last condition stops the halving before a piece is so small that rounding keeps it from shrinking.
    @inline(__always)
    private func needsHalving(near box: Box) -> Bool {
        let bounds: Box = controlBox
        return bounds.extent > 2 * box.extent && bounds.intersects(box)
            && bounds.extent > 2 * box.extent + 1e-9 * start.length
    }
}
