import Foundation
import WhirlGeometry

/// The part of a transform that turns circles into ellipses: a squash along y, and then a rotation. The rest is a
/// similarity, which can be worked into a path's points without changing the look of its stroke or its radial gradient.
struct Distortion {
    /// The direction of the ellipses' long axis, in radians.
    let angle: Double
    /// Their short axis as a fraction of the long.
    let ratio: Double
    /// How much the similarity enlarges.
    let magnification: Double

    /// By the singular value decomposition, in closed form.
    init(of transform: CGAffineTransform) {
        let turning = Vector(transform.a + transform.d, transform.b - transform.c) / 2
        let mirroring = Vector(transform.a - transform.d, transform.b + transform.c) / 2
        magnification = turning.length + mirroring.length
        let ratio: Double = abs(turning.length - mirroring.length) / magnification
        (angle, self.ratio) =
            ratio < 0.999 ? ((atan2(turning.y, turning.x) + atan2(mirroring.y, mirroring.x)) / 2, ratio) : (0, 1)
    }

    var transform: CGAffineTransform {
        ratio == 1
            ? .identity : CGAffineTransform(scaleX: 1, y: ratio).concatenating(CGAffineTransform(rotationAngle: angle))
    }

    /// Whether everything is flattened onto a line.
    var isDegenerate: Bool { !(magnification * ratio).isNormal }
}
