import Foundation
import WhirlGeometry
import WhirlRendering

/// An affine transform in the terms that both formats can animate: a scale, then a skew along x, a turn and a move.
struct Pose {
    var position: Vector = .zero
    /// In degrees, as is the skew.
    var rotation: Double = 0
    var skew: Double = 0
    var scale: Vector = Vector(1, 1)
}

extension Pose {
    /// Of the poses that give the transform, the one that goes on smoothly from the last.
    init(_ transform: Affine, after last: Pose = Pose()) {
        func turn(towards axis: Vector) -> Double {
            (atan2(axis.y, axis.x) * 180 / .pi - last.rotation).remainder(dividingBy: 360)
        }
        var sign: Double = last.scale.x < 0 ? -1 : 1
        // A shape that flips over has passed through a scale of 0, along the axis that now points back.
        let hasFlipped: Bool = (transform.determinant < 0) != (last.scale.x * last.scale.y < 0)
        if hasFlipped, abs(turn(towards: transform.x * sign)) > 90 { sign = -sign }
        let width: Double = sign * transform.x.length
        let height: Double = transform.determinant / width
        self.init(
            position: transform.origin, rotation: last.rotation + turn(towards: transform.x * sign),
            skew: atan(transform.x.dot(transform.y) / transform.determinant) * 180 / .pi, scale: Vector(width, height))
    }
}

/// A pose that changes, about an anchor. Shapes that move as one have equal motions.
struct Motion: Hashable {
    var anchor: Vector
    var x: Track
    var y: Track
    var rotation: Track
    var skew: Track
    var scale: Track
}
