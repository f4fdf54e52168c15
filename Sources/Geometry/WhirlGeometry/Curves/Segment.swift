/// A line or a curve of a path, held as a cubic Bézier curve. A line's control points are its ends.
struct Segment {
    /// The kind of segment that this was in its path: a line, a quadratic or a cubic.
    var verb: Path.Verb
    var start: Vector
    var control1: Vector
    var control2: Vector
    var end: Vector

    var isLine: Bool { verb == .line }

    var hasLength: Bool { start != end || start != control1 || start != control2 }

    /// The box around the four control points, which contains the whole segment.
    var controlBox: Box {
        var box = Box(lower: start, upper: start)
        box.include(control1)
        box.include(control2)
        box.include(end)
        return box
    }

    /// The point at a parameter from 0 to 1. Exact at both ends.
    func point(at t: Double) -> Vector {
        isLine ? start.mixed(with: end, by: t) : blossom(t, t, t)
    }

    /// The derivative of `point(at:)`.
    func velocity(at t: Double) -> Vector {
        guard !isLine else { return end - start }
        let middle: Vector = control2 - control1
        return (control1 - start).mixed(with: middle, by: t).mixed(
            with: middle.mixed(with: end - control2, by: t), by: t) * 3
    }

    /// The part between two parameters.
    func slice(from a: Double, to b: Double) -> Segment {
        guard !isLine else { return Segment(lineFrom: point(at: a), point(at: b)) }
        return Segment(
            verb: verb, start: blossom(a, a, a), control1: blossom(a, a, b), control2: blossom(a, b, b),
            end: blossom(b, b, b))
    }

    /// The curve's blossom, or polar form: de Casteljau's algorithm with a different parameter at each level.
    private func blossom(_ t1: Double, _ t2: Double, _ t3: Double) -> Vector {
        let a: Vector = start.mixed(with: control1, by: t1)
        let b: Vector = control1.mixed(with: control2, by: t1)
        let c: Vector = control2.mixed(with: end, by: t1)
        return a.mixed(with: b, by: t2).mixed(with: b.mixed(with: c, by: t2), by: t3)
    }
}

extension Segment {
    init(lineFrom start: Vector, _ end: Vector) {
        self.init(verb: .line, start: start, control1: start, control2: end, end: end)
    }

    init(quadCurveFrom start: Vector, _ control: Vector, _ end: Vector) {
        self.init(
            verb: .quadCurve, start: start, control1: start.mixed(with: control, by: 2 / 3),
            control2: end.mixed(with: control, by: 2 / 3), end: end)
    }

    init(curveFrom start: Vector, _ control1: Vector, _ control2: Vector, _ end: Vector) {
        self.init(verb: .curve, start: start, control1: control1, control2: control2, end: end)
    }
}
