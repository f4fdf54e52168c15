import WhirlGeometry

/// What the mesh cache remembers of one path, so that drawing it again takes no look at its points.
final class Form {
    struct Key: Hashable {
        private let path: Path.StorageIdentity
        /// A path is often both filled and stroked.
        private let isFill: Bool

        init(_ outline: Outline) {
            (path, isFill) = (outline.path.storageIdentity, outline.pen.isFill)
        }
    }

    /// Holding the path keeps any other from taking its key.
    let source: Outline
    /// The outline to tessellate. Scenes often work an angle into a path's own points, so a fill is brought to a
    /// position that depends on its form alone. All such copies of it then share a mesh.
    let resting: Outline
    /// The turn and shift from `resting` to `source`.
    let pose: Affine
    /// Around `resting`.
    let bounds: Box
    @exclusivity(unchecked) var latest: (transform: Affine, mesh: SharedMesh)?
    var lastFrame: Int = 0

    init(_ outline: Outline) {
        source = outline
        (resting, pose) = Self.unposed(outline) ?? (outline, Affine())
        bounds = resting.bounds
    }

    private static func unposed(_ outline: Outline) -> (Outline, Affine)? {
        let points: [Vector] = outline.path.points
        // Fewer points are quick to tessellate anyway, and more are seldom turned whole.
        guard case .fill(let style) = outline.pen, style.isAntialiased, (5...4096).contains(points.count),
            !outline.path.hasNonFinitePoint
        else { return nil }
        let origin: Vector = points[0]
        func squaredDistance(to point: Vector) -> Double { (point - origin).dot(point - origin) }
        let farthest: Double = points.reduce(0) { max($0, squaredDistance(to: $1)) }
        // The farthest point itself is often one of several. No regular shape has a point just at this odd fraction.
        guard farthest.isNormal, let mark: Vector = points.first(where: { squaredDistance(to: $0) > 0.137 * farthest })
        else { return nil }
        let axis: Vector = (mark - origin).normalized
        // Rounding hides the noise of the scene's arithmetic, and moves no point by a thousandth of a pixel.
        let step: Double = (1.137 * farthest.squareRoot()).binade / 8_388_608
        let rounder: Double = 0x1.8p52 * step
        let resting: [Vector] = points.map {
            Vector(($0 - origin).dot(axis), axis.cross($0 - origin)) + rounder - rounder
        }
        return (
            Outline(path: Path(verbs: outline.path.verbs, points: resting), pen: outline.pen),
            Affine(x: axis, y: axis.perpendicular, origin: origin)
        )
    }
}
