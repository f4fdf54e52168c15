import Foundation

/// An affine transform of the plane, which maps (x, y) to (a x + c y + tx, b x + d y + ty).
public struct CGAffineTransform: Hashable, Codable, Sendable {
    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    /// The transform that changes nothing.
    public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// Whether the transform is exactly the identity.
    public var isIdentity: Bool { self == .identity }

    /// All zeros, as in Core Graphics; not the identity.
    public init() {
        self.init(0, 0, 0, 0, 0, 0)
    }

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    /// A translation, right by `tx` and down by `ty`.
    public init(translationX tx: CGFloat, y ty: CGFloat) {
        self.init(1, 0, 0, 1, tx, ty)
    }

    /// A scaling about the origin. A negative factor mirrors.
    public init(scaleX sx: CGFloat, y sy: CGFloat) {
        self.init(sx, 0, 0, sy, 0, 0)
    }

    /// A rotation about the origin, in radians. A positive angle turns clockwise on screen.
    public init(rotationAngle angle: CGFloat) {
        self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0)
    }

    /// This transform, and then `next`.
    public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
        let origin: Vector = next.apply(to: Vector(tx.native, ty.native))
        return CGAffineTransform(
            a: a * next.a + b * next.c, b: a * next.b + b * next.d,
            c: c * next.a + d * next.c, d: c * next.b + d * next.d,
            tx: CGFloat(origin.x), ty: CGFloat(origin.y))
    }

    /// A translation, and then this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    /// A scaling, and then this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    /// A rotation by `angle` radians, and then this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The inverse, or this transform itself when it has none.
    public func inverted() -> CGAffineTransform {
        let determinant: CGFloat = a * d - b * c
        guard determinant != 0 else { return self }
        return CGAffineTransform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
            .translatedBy(x: -tx, y: -ty)
    }

    package func apply(to point: SIMD2<Double>) -> SIMD2<Double> {
        Vector(
            a.native * point.x + c.native * point.y + tx.native,
            b.native * point.x + d.native * point.y + ty.native)
    }
}

extension CGPoint {
    /// The point that the transform maps this point to.
    public func applying(_ transform: CGAffineTransform) -> CGPoint {
        CGPoint(transform.apply(to: Vector(self)))
    }
}

extension CGSize {
    /// The size transformed as a displacement, so the translation is left out.
    public func applying(_ transform: CGAffineTransform) -> CGSize {
        CGSize(width: transform.a * width + transform.c * height, height: transform.b * width + transform.d * height)
    }
}

extension CGRect {
    /// The smallest rectangle that holds the transformed corners.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        guard !isNull else { return self }
        let lower = Vector(minX.native, minY.native)
        let upper = Vector(maxX.native, maxY.native)
        var box = Box()
        box.include(transform.apply(to: lower))
        box.include(transform.apply(to: Vector(upper.x, lower.y)))
        box.include(transform.apply(to: upper))
        box.include(transform.apply(to: Vector(lower.x, upper.y)))
        return box.rect
    }
}
