import Foundation
import WhirlGeometry

/// An affine transform as the images of the two axes and the origin, which suits the loops over vertices in planning
/// and compositing.
package struct Affine: Equatable, Sendable {
    package var x: Vector
    package var y: Vector
    package var origin: Vector

    package init(x: Vector = Vector(1, 0), y: Vector = Vector(0, 1), origin: Vector = .zero) {
        self.x = x
        self.y = y
        self.origin = origin
    }

    package var determinant: Double { x.cross(y) }

    /// The larger of the scale factors along the two axes.
    package var magnification: Double { max(x.length, y.length) }

    /// Whether it keeps every angle, as a turn, a mirror and an even scale do.
    var isSimilarity: Bool { abs(x.dot(x) - y.dot(y)) + abs(x.dot(y)) <= 1e-6 * x.dot(x) }

    package var inverse: Affine {
        let linear = Affine(x: Vector(y.y, -x.y) / determinant, y: Vector(-y.x, x.x) / determinant)
        return Affine(x: linear.x, y: linear.y, origin: -linear.applyLinear(origin))
    }

    @inline(__always)
    package func apply(to point: Vector) -> Vector { applyLinear(point) + origin }

    /// Applies the transform without its translation.
    @inline(__always)
    package func applyLinear(_ vector: Vector) -> Vector { x * vector.x + y * vector.y }

    /// The bounding box of the transformed box.
    package func apply(to box: Box) -> Box {
        let half: Vector = box.size / 2
        let reach = Vector(
            abs(x.x) * half.x + abs(y.x) * half.y, abs(x.y) * half.x + abs(y.y) * half.y)
        let center: Vector = apply(to: box.center)
        return Box(lower: center - reach, upper: center + reach)
    }

    package func then(_ next: Affine) -> Affine {
        Affine(x: next.applyLinear(x), y: next.applyLinear(y), origin: next.apply(to: origin))
    }
}

extension Affine {
    package init(_ transform: CGAffineTransform) {
        self.init(
            x: Vector(transform.a, transform.b), y: Vector(transform.c, transform.d),
            origin: Vector(transform.tx, transform.ty))
    }

    init(scale: Double) {
        self.init(x: Vector(scale, 0), y: Vector(0, scale))
    }

    /// Takes the unit square to a box.
    package init(onto box: Box) {
        self.init(x: Vector(box.size.x, 0), y: Vector(0, box.size.y), origin: box.lower)
    }

    /// The affine approximation of a projection at one point: the same position and Jacobian there.
    package init(_ projection: ProjectionTransform, near point: Vector) {
        let image: SIMD3<Double> = projection.homogeneous(point)
        let depth: Double = max(image.z, ProjectionTransform.nearestDepth)
        let center = Vector(image.x, image.y) / depth
        self.init(
            x: (Vector(projection.m11, projection.m12) - center * Double(projection.m13)) / depth,
            y: (Vector(projection.m21, projection.m22) - center * Double(projection.m23)) / depth)
        origin = center - applyLinear(point)
    }

    package var projection: ProjectionTransform {
        ProjectionTransform(CGAffineTransform(x.x, x.y, y.x, y.y, origin.x, origin.y))
    }
}

extension ProjectionTransform {
    /// The bounding box of a transformed box, or nil if a part of it lies behind the eye.
    func image(of box: Box) -> Box? { affine.map { Affine($0).apply(to: box) } ?? project(box.rect).map(Box.init) }

    /// The corners of the part of a box whose image lies within another, and so in front of the eye. It cuts by one side
    /// at a time, as Sutherland and Hodgman do.
    func part(of box: Box, seenIn visible: Box) -> [Vector] {
        let sides: [SIMD3<Double>] = [
            SIMD3(1, 0, -visible.lower.x), SIMD3(-1, 0, visible.upper.x),
            SIMD3(0, 1, -visible.lower.y), SIMD3(0, -1, visible.upper.y),
        ]
        let whole: [Vector] = [
            box.lower, Vector(box.upper.x, box.lower.y), box.upper, Vector(box.lower.x, box.upper.y),
        ]
        return sides.reduce(whole) { corners, side in
            zip(corners, corners.dropFirst() + corners.prefix(1)).flatMap { start, end -> [Vector] in
                let from: Double = (homogeneous(start) * side).sum()
                let to: Double = (homogeneous(end) * side).sum()
                let crossing: [Vector] = (from > 0) == (to > 0) ? [] : [start + (end - start) * (from / (from - to))]
                return (from > 0 ? [start] : []) + crossing
            }
        }
    }
}
