import Foundation

extension Path {
    /// Whether filling the path would cover the point, by the even-odd rule if `eoFill` and otherwise by the non-zero
    /// rule. A point on the outline counts as inside.
    public func contains(_ p: CGPoint, eoFill: Bool = false) -> Bool {
        let point = Vector(p)
        let spot = Box(lower: point, upper: point)
        guard controlBox.intersects(spot) else { return false }

        // The clip leaves all curves as chords, except those that pass close to the point.
        let tolerance: Double = min(1e-4, controlBox.extent * 1e-6)
        var outlines = Polylines()
        try? Flattener(tolerance: tolerance)
            .flatten(self, transform: ProjectionTransform(), clip: spot.outset(by: tolerance).rect, into: &outlines)

        var winding = 0
        for contour in outlines.contours {
            var a: Vector = outlines.points[contour.range.upperBound - 1] - point
            for index in contour.range {
                let b: Vector = outlines.points[index] - point
                let side: Double = a.cross(b)
                if side == 0 && a.dot(b) <= 0 { return true }
                if a.y <= 0 && b.y > 0 && side > 0 { winding += 1 }
                if b.y <= 0 && a.y > 0 && side < 0 { winding -= 1 }
                a = b
            }
        }
        return eoFill ? !winding.isMultiple(of: 2) : winding != 0
    }
}
