import Foundation

/// A transform with perspective. It acts on row vectors: (X, Y, w) = (x, y, 1) M, and the result is (X / w, Y / w).
public struct ProjectionTransform: Hashable, Codable, Sendable {
    public var m11: CGFloat = 1
    public var m12: CGFloat = 0
    public var m13: CGFloat = 0
    public var m21: CGFloat = 0
    public var m22: CGFloat = 1
    public var m23: CGFloat = 0
    public var m31: CGFloat = 0
    public var m32: CGFloat = 0
    public var m33: CGFloat = 1

    /// Whether the transform is exactly the identity.
    public var isIdentity: Bool { self == ProjectionTransform() }

    /// Whether the last column is (0, 0, 1), so that there is no perspective.
    public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

    /// The identity.
    public init() {}

    /// The same mapping as an affine transform, with no perspective.
    public init(_ m: CGAffineTransform) {
        m11 = m.a
        m12 = m.b
        m21 = m.c
        m22 = m.d
        m31 = m.tx
        m32 = m.ty
    }

    /// What a 3D transform does to the plane z = 0, with the resulting z dropped.
    public init(_ m: CATransform3D) {
        m11 = m.m11
        m12 = m.m12
        m13 = m.m14
        m21 = m.m21
        m22 = m.m22
        m23 = m.m24
        m31 = m.m41
        m32 = m.m42
        m33 = m.m44
    }

    /// This transform, and then `next`.
    public func concatenating(_ next: ProjectionTransform) -> ProjectionTransform {
        ProjectionTransform(rows: (next.multiplying(rows.x), next.multiplying(rows.y), next.multiplying(rows.w)))
    }

    /// Replaces the transform by its inverse. A singular transform is left unchanged.
    /// - Returns: Whether there was an inverse.
    public mutating func invert() -> Bool {
        let (x, y, w): Rows = rows
        let determinant: Double = (x * y.cross(w)).sum()
        guard determinant != 0, determinant.isFinite else { return false }
        let (a, b, c): Rows = (y.cross(w) / determinant, w.cross(x) / determinant, x.cross(y) / determinant)
        self = ProjectionTransform(rows: (SIMD3(a.x, b.x, c.x), SIMD3(a.y, b.y, c.y), SIMD3(a.z, b.z, c.z)))
        return true
    }

    /// The inverse, or this transform itself when it has none.
    public func inverted() -> ProjectionTransform {
        var inverse = self
        return inverse.invert() ? inverse : self
    }
}

extension ProjectionTransform {
    typealias Rows = (x: SIMD3<Double>, y: SIMD3<Double>, w: SIMD3<Double>)

    /// The near plane: points whose w is smaller count as behind the eye, as they would be magnified over 10,000 times.
    package static let nearestDepth: Double = 1e-4

    /// The matrix of `rotation3DEffect` for a view of this size.
    package init(
        rotation angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center,
        anchorZ: CGFloat = 0, perspective: CGFloat = 1, size: CGSize
    ) {
        let pivot: CGPoint = anchor.point(in: CGRect(origin: .zero, size: size))
        let extent: CGFloat = max(size.width, size.height)
        var eye: CATransform3D = CATransform3DIdentity
        eye.m34 = extent > 0 ? -perspective / extent : 0
        var matrix: CATransform3D = CATransform3DConcat(eye, CATransform3DMakeTranslation(pivot.x, pivot.y, 0))
        matrix = CATransform3DRotate(matrix, CGFloat(angle.radians), axis.x, axis.y, axis.z)
        self.init(CATransform3DTranslate(matrix, -pivot.x, -pivot.y, -anchorZ))
    }

    /// The equivalent affine transform, or nil if there is perspective.
    package var affine: CGAffineTransform? {
        isAffine ? CGAffineTransform(m11, m12, m21, m22, m31, m32) : nil
    }

    package var isFinite: Bool { (rows.x + rows.y + rows.w).sum().isFinite }

    /// The image of a point as (X, Y, w), before the perspective division.
    package func homogeneous(_ point: SIMD2<Double>) -> SIMD3<Double> {
        multiplying(SIMD3(point.x, point.y, 1))
    }

    /// Where a point lands, or nil when it lies behind the eye.
    package func project(_ point: SIMD2<Double>) -> SIMD2<Double>? {
        let image: SIMD3<Double> = homogeneous(point)
        return image.z >= Self.nearestDepth ? image.projected : nil
    }

    /// The smallest rectangle that holds the image of `rect`, or nil when a part of `rect` lies behind the eye.
    package func project(_ rect: CGRect) -> CGRect? {
        var box = Box()
        for corner in rect.corners where !rect.isNull {
            guard let image: Vector = project(corner) else { return nil }
            box.include(image)
        }
        return box.rect
    }

    var rows: Rows {
        (
            SIMD3(m11.native, m12.native, m13.native),
            SIMD3(m21.native, m22.native, m23.native),
            SIMD3(m31.native, m32.native, m33.native)
        )
    }

    private init(rows: Rows) {
        m11 = CGFloat(rows.x.x)
        m12 = CGFloat(rows.x.y)
        m13 = CGFloat(rows.x.z)
        m21 = CGFloat(rows.y.x)
        m22 = CGFloat(rows.y.y)
        m23 = CGFloat(rows.y.z)
        m31 = CGFloat(rows.w.x)
        m32 = CGFloat(rows.w.y)
        m33 = CGFloat(rows.w.z)
    }

    private func multiplying(_ row: SIMD3<Double>) -> SIMD3<Double> {
        let (x, y, w): Rows = rows
        return row.x * x + row.y * y + row.z * w
    }
}

extension CGPoint {
    /// The point after the transform and its perspective division. Points behind the eye are not clipped.
    public func applying(_ transform: ProjectionTransform) -> CGPoint {
        CGPoint(transform.homogeneous(Vector(self)).projected)
    }
}

extension SIMD3<Double> {
    /// The point that these homogeneous coordinates stand for.
    var projected: Vector { Vector(x / z, y / z) }

    func cross(_ other: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
    }
}
