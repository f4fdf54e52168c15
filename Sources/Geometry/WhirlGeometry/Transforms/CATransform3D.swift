// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// A 4 × 4 transform that acts on row vectors. For perspective, set `m34` to -1 over the distance to the eye.
public struct CATransform3D: Equatable, Sendable {
    public var m11: CGFloat
    public var m12: CGFloat
    public var m13: CGFloat
    public var m14: CGFloat
    public var m21: CGFloat
    public var m22: CGFloat
    public var m23: CGFloat
    public var m24: CGFloat
    public var m31: CGFloat
    public var m32: CGFloat
    public var m33: CGFloat
    public var m34: CGFloat
    public var m41: CGFloat
    public var m42: CGFloat
    public var m43: CGFloat
    public var m44: CGFloat

    /// All zeros, as in Core Animation; not the identity.
    public init() {
        self.init(rows: [.zero, .zero, .zero, .zero])
    }

    public init(
        m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat,
        m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
        m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat,
        m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m14 = m14
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m24 = m24
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
        self.m34 = m34
        self.m41 = m41
        self.m42 = m42
        self.m43 = m43
        self.m44 = m44
    }

    fileprivate init(rows: [SIMD4<Double>]) {
        func entries(_ row: SIMD4<Double>) -> (CGFloat, CGFloat, CGFloat, CGFloat) {
            (CGFloat(row.x), CGFloat(row.y), CGFloat(row.z), CGFloat(row.w))
        }
        (m11, m12, m13, m14) = entries(rows[0])
        (m21, m22, m23, m24) = entries(rows[1])
        (m31, m32, m33, m34) = entries(rows[2])
        (m41, m42, m43, m44) = entries(rows[3])
    }

    fileprivate var rows: [SIMD4<Double>] {
        [
            SIMD4(m11.native, m12.native, m13.native, m14.native),
            SIMD4(m21.native, m22.native, m23.native, m24.native),
            SIMD4(m31.native, m32.native, m33.native, m34.native),
            SIMD4(m41.native, m42.native, m43.native, m44.native),
        ]
    }
}

/// The transform that changes nothing.
public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

/// Whether the transform is exactly the identity.
public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t == CATransform3DIdentity }

/// A translation along each axis.
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    var matrix: CATransform3D = CATransform3DIdentity
    matrix.m41 = tx
    matrix.m42 = ty
    matrix.m43 = tz
    return matrix
}

/// A scaling along each axis, about the origin.
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    var matrix = CATransform3D()
    matrix.m11 = sx
    matrix.m22 = sy
    matrix.m33 = sz
    matrix.m44 = 1
    return matrix
}

/// A rotation by `angle` radians about the axis (x, y, z), by Rodrigues' formula. A zero axis gives the identity.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length: Double = hypot(hypot(x, y), z).native
    guard length > 0 else { return CATransform3DIdentity }
    let axis: SIMD3<Double> = SIMD3(x.native, y.native, z.native) / length
    func turned(_ vector: SIMD3<Double>) -> SIMD4<Double> {
        let along: SIMD3<Double> = axis * (axis * vector).sum()
        let across: SIMD3<Double> = (vector - along) * cos(angle.native)
        let around: SIMD3<Double> = axis.cross(vector) * sin(angle.native)
        return SIMD4(along + across + around, 0)
    }
    return CATransform3D(rows: [turned([1, 0, 0]), turned([0, 1, 0]), turned([0, 0, 1]), [0, 0, 0, 1]])
}

/// A transform that applies `m` to x and y, and leaves z unchanged.
public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    var matrix: CATransform3D = CATransform3DMakeTranslation(m.tx, m.ty, 0)
    matrix.m11 = m.a
    matrix.m12 = m.b
    matrix.m21 = m.c
    matrix.m22 = m.d
    return matrix
}

/// The transform that applies `a`, and then `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    let next: [SIMD4<Double>] = b.rows
    func transformed(_ row: SIMD4<Double>) -> SIMD4<Double> {
        next.indices.reduce(into: .zero) { (sum: inout SIMD4<Double>, index: Int) in sum += row[index] * next[index] }
    }
    return CATransform3D(rows: a.rows.map(transformed))
}

/// A translation, and then `t`.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

/// A scaling, and then `t`.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

/// A rotation by `angle` radians about the axis (x, y, z), and then `t`.
public func CATransform3DRotate(
    _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}
