import Foundation

extension Path {
    /// The smallest rectangle around the lines and curves, without their control points. Null for an empty path.
    public var boundingRect: CGRect {
        guard hasNonFinitePoint || verbs.contains(.curve) || verbs.contains(.quadCurve) else { return controlBounds }
        var box = Box()
        for subpath in subpaths {
            box.include(subpath.start)
            for segment in segments(of: subpath) {
                box.include(segment.end)
                segment.forEachExtreme { box.include(segment.point(at: $0)) }
            }
        }
        return box.rect
    }

    /// The axis-aligned rectangle that this path draws, if it is one closed subpath of just those four sides.
    package var rectangle: CGRect? {
        guard verbs.count == 5, points.count == 4, verbs[4] == .close, !hasNonFinitePoint,
            verbs[1...3].allSatisfy({ $0 == .line })
        else { return nil }
        let a: Vector = points[0]
        let b: Vector = points[1]
        let c: Vector = points[2]
        let d: Vector = points[3]
        let across = Vector(c.x, a.y)
        let down = Vector(a.x, c.y)
        return (b == across && d == down) || (b == down && d == across) ? controlBounds : nil
    }
}

extension Segment {
    /// Visits the parameters, strictly between the ends, at which x or y has an extremum.
    fileprivate func forEachExtreme(_ body: (Double) -> Void) {
        guard !isLine else { return }
        let first: Vector = control1 - start
        let middle: Vector = control2 - control1
        let last: Vector = end - control2
        for axis in 0..<2 {
            // The roots of a t² + 2 b t + c, in the form that stays accurate when a is near 0.
            let a: Double = first[axis] - 2 * middle[axis] + last[axis]
            let b: Double = middle[axis] - first[axis]
            let c: Double = first[axis]
            let q: Double = -(b + copysign((b * b - a * c).squareRoot(), b))
            if q / a > 0 && q / a < 1 { body(q / a) }
            if c / q > 0 && c / q < 1 { body(c / q) }
        }
    }
}
