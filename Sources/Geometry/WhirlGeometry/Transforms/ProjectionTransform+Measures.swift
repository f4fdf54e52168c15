import Foundation

extension ProjectionTransform {
    /// A rectangle that holds every point whose image lies in `rect`, or nil when that region is unbounded.
    package func preimage(of rect: CGRect) -> CGRect? {
        var inverse = self
        guard inverse.invert() else { return nil }
        let preimage: CGRect? = inverse.affine.map(rect.applying) ?? inverse.project(rect)
        return preimage.flatMap { $0.isNull || ($0.width + $0.height).isFinite ? $0 : nil }
    }

    /// The most that the transform lengthens a short line in `rect`. Under perspective it is judged at the corners, and
    /// close to the eye as if the depth were 1/20.
    package func greatestStretch(in rect: CGRect) -> Double {
        guard !isAffine else { return stretch(at: .zero) }
        return rect.corners.reduce(0) { max($0, stretch(at: $1)) }
    }

    /// The larger singular value of the Jacobian at a point.
    private func stretch(at point: Vector) -> Double {
        let image: SIMD3<Double> = homogeneous(point)
        let depth: Double = max(image.z, 0.05)
        let position = Vector(image.x, image.y) / depth
        let alongX = Vector(m11.native, m12.native) - position * m13.native
        let alongY = Vector(m21.native, m22.native) - position * m23.native
        return ((alongY + alongX.perpendicular).length + (alongY - alongX.perpendicular).length) / 2 / depth
    }
}
