import WhirlGeometry
import WhirlGraphics

/// A small disc, ellipse or ring of one colour. It is one quad whose coverage a shader finds, where a mesh would be
/// some seventy triangles, and new ones for every size.
struct PlacedEllipse {
    /// In pixels. A smaller shape is more curved than a ramp across its edge can show, and a larger one is quicker as a mesh.
    private static let radii: ClosedRange<Double> = 0.7...32

    /// From the unit circle to the picture's pixels.
    let placement: Affine
    /// The radius of a ring's hole in the unit circle, or 0.
    let hole: Double
    let color: RGBA

    /// Nil for any other shape.
    init?(_ styled: StyledPath, transform: ProjectionTransform, color: RGBA) {
        guard let (center, first, second) = styled.path.ellipse, let affine: CGAffineTransform = transform.affine else {
            return nil
        }
        var growth: Double = 1
        switch styled.pen {
        case .fill(let style):
            guard style.isAntialiased else { return nil }
            hole = 0
        case .stroke(let style):
            let half: Double = style.lineWidth / 2 / first.length
            let mismatch: Vector = second - first.perpendicular * (first.cross(second) > 0 ? 1 : -1)
            guard style.dash.isEmpty, half > 0, half < 1, mismatch.length < 1e-6 * first.length else { return nil }
            growth = 1 + half
            hole = (1 - half) / (1 + half)
        }
        var placement: Affine = Affine(x: first * growth, y: second * growth, origin: center).then(Affine(affine))
        let longest: Double = max(placement.x.dot(placement.x), placement.y.dot(placement.y)).squareRoot()
        let shortest: Double = abs(placement.determinant) / longest
        guard Self.radii.contains(shortest), Self.radii.contains(longest), longest <= 2 * shortest else { return nil }
        if hole == 0 {
            // A ramp across a circle's edge adds π/12 to its area.
            let shrinking: Double = (1 - 1 / (12 * longest * shortest)).squareRoot()
            placement.x *= shrinking
            placement.y *= shrinking
        }
        self.placement = placement
        self.color = color
    }

    var bounds: Box {
        let half: Vector = (placement.x * placement.x + placement.y * placement.y).squareRoot() + 0.5
        return Box(lower: placement.origin - half, upper: placement.origin + half)
    }
}
