import WhirlGeometry
import WhirlRendering

/// Finds by least squares how a path has been moved to give another that has the same verbs.
struct Registration {
    let source: Path
    let target: Path
    /// From the target's coordinates to the page's.
    let magnification: Double
    let isDashed: Bool

    init(from source: Path, to target: Path, magnification: Double, isDashed: Bool) {
        self.source = source
        self.target = target
        self.magnification = magnification
        self.isDashed = isDashed
    }

    /// A move, a turn and an even scale. A wheel's rings are often drawn without its turn, so they need only look alike.
    var similarity: Affine? {
        if let move: Affine = Self.fit(source, target, isSimilarity: true), matches(source, target, under: move) {
            return move
        }
        let pairs: [(Path, Path)] = isDashed ? [] : Array(zip(source.contours, target.contours))
        guard pairs.count > 1, let (from, to) = pairs.max(by: { $0.0.points.count < $1.0.points.count }),
            let move: Affine = Self.fit(from, to, isSimilarity: true), matches(from, to, under: move)
        else { return nil }
        return pairs.allSatisfy { matches($0, $1, under: move) || covers($0, $1, under: move) } ? move : nil
    }

    /// Any three points fit one, so it takes four to tell it from a change of form.
    var affine: Affine? {
        guard source.points.count > 3, let move: Affine = Self.fit(source, target, isSimilarity: false) else {
            return nil
        }
        return matches(source, target, under: move) ? move : nil
    }

    private func matches(_ from: Path, _ to: Path, under move: Affine) -> Bool {
        zip(from.points, to.points).allSatisfy {
            (move.apply(to: $0) - $1).length * magnification <= Tolerance.likeness
        }
    }

    /// Whether a closed contour, once moved, runs along another in the same direction.
    private func covers(_ from: Path, _ to: Path, under move: Affine) -> Bool {
        let moved = MeasuredPath(from.applying(move))
        let other = MeasuredPath(to)
        // Curves stray from a circle by 0.03% of its radius, which is more than `likeness` allows.
        let tolerance: Double = (Tolerance.outline + Tolerance.skew + Tolerance.scale) / magnification
        guard from.verbs.last == .close, other.length > 0, abs(moved.length - other.length) <= tolerance,
            let offset: Double = other.distances(to: moved.point(at: 0), within: tolerance).first
        else { return false }
        return (moved.ends + (1..<16).map { moved.length * Double($0) / 16 }).allSatisfy { distance in
            let along: Double = (offset + distance).truncatingRemainder(dividingBy: other.length)
            return (moved.point(at: distance) - other.point(at: along)).length <= tolerance
        }
    }

    /// Nil if it would flatten the path.
    private static func fit(_ from: Path, _ to: Path, isSimilarity: Bool) -> Affine? {
        let fromCenter: Vector = from.points.reduce(.zero, +) / Double(from.points.count)
        let toCenter: Vector = to.points.reduce(.zero, +) / Double(to.points.count)
        var spread = Affine(x: .zero, y: .zero)
        var product = Affine(x: .zero, y: .zero)
        for (point, image) in zip(from.points, to.points) {
            let offset: Vector = point - fromCenter
            spread.x += offset * offset.x
            spread.y += offset * offset.y
            product.x += (image - toCenter) * offset.x
            product.y += (image - toCenter) * offset.y
        }
        let axis = Vector(product.x.x + product.y.y, product.x.y - product.y.x) / (spread.x.x + spread.y.y)
        var move: Affine = isSimilarity ? Affine(x: axis, y: axis.perpendicular) : spread.inverse.then(product)
        move.origin = toCenter - move.applyLinear(fromCenter)
        return abs(move.determinant) > 1e-12 ? move : nil
    }
}
