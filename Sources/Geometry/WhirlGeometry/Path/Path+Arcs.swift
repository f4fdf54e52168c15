import Foundation

extension Path {
    /// Adds a circular arc. If a subpath is open, a line joins it to the arc's start.
    ///
    /// As y points down, `clockwise: false` makes the angle grow, which looks clockwise on screen.
    /// An arc that ends exactly one turn after its start is a closed circle either way.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let difference: Double = endAngle.radians - startAngle.radians
        var sweep: Double = difference
        if clockwise ? difference > 0 : difference < 0 {
            let excess: Double = abs(difference).truncatingRemainder(dividingBy: Self.turn)
            let isWhole: Bool = Self.turn - excess < Self.angularSlack && abs(difference) > 1
            sweep = (isWhole ? Self.turn : Self.turn - excess) * (clockwise ? -1 : 1)
        }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep), transform: transform)
        if abs(difference - Self.turn) < Self.angularSlack { closeSubpath() }
    }

    /// Adds a circular arc that sweeps exactly `delta`, clockwise on screen if that is positive. If a subpath is open,
    /// a line joins it to the arc's start.
    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, transform: CGAffineTransform = .identity
    ) {
        let frame: CGAffineTransform = transform.translatedBy(x: center.x, y: center.y).scaledBy(x: radius, y: radius)
        let start = Vector(angle: startAngle.radians)
        if hasOpenSubpath {
            appendLine(to: frame.apply(to: start))
        } else {
            appendMove(to: frame.apply(to: start))
        }
        appendUnitArc(from: start, sweep: delta.radians, transform: frame)
    }

    /// Adds a line and an arc that round the corner at `tangent1End`, between the current point and `tangent2End`.
    ///
    /// The path ends where the arc does. With no corner or no radius, this adds a line to `tangent1End`. It does
    /// nothing to an empty path.
    public mutating func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        guard let currentPosition else { return }
        let corner = Vector(tangent1End)
        let incoming: Vector = (corner - transform.inverted().apply(to: currentPosition)).normalized
        let outgoing: Vector = (Vector(tangent2End) - corner).normalized
        let sine: Double = incoming.cross(outgoing)
        guard abs(sine) > Self.angularSlack, radius > 0 else { return appendLine(to: transform.apply(to: corner)) }

        let sweep: Double = atan2(sine, incoming.dot(outgoing))
        let touch: Vector = corner - incoming * (radius.native * tan(abs(sweep) / 2))
        let inwards: Vector = sine > 0 ? incoming.perpendicular : -incoming.perpendicular
        let center = CGPoint(touch + inwards * radius.native)
        appendLine(to: transform.apply(to: touch))
        appendUnitArc(
            from: -inwards, sweep: sweep,
            transform: transform.translatedBy(x: center.x, y: center.y).scaledBy(x: radius, y: radius))
    }

    /// The distance from each end to its control point, in the cubic that approximates a quarter of the unit circle.
    static let quarterTurnHandle: Double = 4 * (2.0.squareRoot() - 1) / 3

    private static let turn: Double = 2 * .pi
    /// Angles closer than this differ only by rounding.
    private static let angularSlack: Double = 1e-9
    /// Beyond this an arc only retraces itself, so further pairs of turns are left out.
    private static let longestSweep: Double = 1000 * turn

    /// Continues along the unit circle from `start`, with a cubic for each whole quarter turn and another for the rest.
    mutating func appendUnitArc(from start: Vector, sweep: Double, transform: CGAffineTransform) {
        guard sweep.isFinite else { return appendLine(to: Vector(.nan, .nan)) }
        let sense: Double = sweep < 0 ? -1 : 1
        var rest: Double = abs(sweep)
        if rest > Self.longestSweep { rest = Self.longestSweep + rest.truncatingRemainder(dividingBy: 2 * Self.turn) }
        var from: Vector = start
        while rest > Self.angularSlack {
            let ahead: Vector = from.perpendicular * sense
            let isQuarter: Bool = rest > .pi / 2 - Self.angularSlack
            let to: Vector = isQuarter ? ahead : from * cos(rest) + ahead * sin(rest)
            let handle: Double = isQuarter ? Self.quarterTurnHandle : 4 * tan(rest / 4) / 3
            appendCurve(
                transform.apply(to: from + ahead * handle),
                transform.apply(to: to - to.perpendicular * (sense * handle)), transform.apply(to: to))
            from = to
            rest -= .pi / 2
        }
    }
}
