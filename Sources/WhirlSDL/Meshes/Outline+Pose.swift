import WhirlGeometry

extension Outline {
    /// Fewer points are quick to tessellate anyway, and more are seldom turned whole.
    var isPosable: Bool {
        guard case .fill(let style) = pen else { return false }
        return style.isAntialiased && (5...4096).contains(path.points.count) && !path.hasNonFinitePoint
    }

    /// A posable outline in a position that depends on its form alone, and the turn and shift that bring it back.
    ///
    /// Scenes often work an angle into a path's own points. All such copies of a shape give the same outline here,
    /// and so share a mesh.
    var unposed: (outline: Outline, pose: Affine) {
        let points: [Vector] = path.points
        func squaredDistance(to point: Vector) -> Double { (point - points[0]).dot(point - points[0]) }
        let farthest: Double = points.reduce(0) { max($0, squaredDistance(to: $1)) }
        // The farthest point itself is often one of several. No regular shape has a point just at this odd fraction.
        guard farthest.isNormal, let mark: Vector = points.first(where: { squaredDistance(to: $0) > 0.137 * farthest })
        else { return (self, Affine()) }
        let axis: Vector = (mark - points[0]).normalized
        // Rounding hides the noise of the scene's arithmetic, and moves no point by a thousandth of a pixel.
        let step: Double = (1.137 * farthest.squareRoot()).binade / 8_388_608
        let rounder: Double = 0x1.8p52 * step
        let resting: [Vector] = points.map { point in
            Vector((point - points[0]).dot(axis), axis.cross(point - points[0])) + rounder - rounder
        }
        let pose: Affine = Affine(x: axis, y: axis.perpendicular, origin: points[0])
        return (Outline(path: Path(verbs: path.verbs, points: resting), pen: pen), pose)
    }
}
