import Foundation
import WhirlGeometry

/// A blur or a shadow as planning resolves it: a sigma along each of the picture's axes, and an offset, in pixels.
package struct GaussianBlur: Equatable {
    /// The tail beyond three sigmas adds less than half an 8-bit level.
    private static let sigmasInReach: Double = 3
    /// Content more than this many pixels outside the picture is not blurred into it, which bounds the layer's size.
    static let longestReach: Double = 2048

    package var sigma: Vector
    package var offset: Vector
    /// The pixel from which the layer is halved. It moves with the content, so that moving by whole pixels changes no
    /// level of the blur.
    let anchor: Vector

    /// Under perspective, sigma should vary across the picture. Its value near `pixel` is used throughout.
    package init(radius: Double, offset: CGSize, transform projection: ProjectionTransform, near pixel: Vector) {
        let transform = Affine(projection, near: projection.inverted().project(pixel) ?? .zero)
        func bounded(_ value: Double) -> Double { value > 0 ? min(value, 4 * Self.longestReach) : 0 }
        let stretch = Vector(hypot(transform.x.x, transform.y.x), hypot(transform.x.y, transform.y.y))
        sigma = Vector(bounded(radius * stretch.x), bounded(radius * stretch.y))
        self.offset = transform.applyLinear(Vector(offset.width, offset.height))
        if !self.offset.isFinite { self.offset = .zero }
        let origin: Vector = projection.isAffine ? Vector(projection.m31, projection.m32) : .zero
        anchor = origin.length < 1e9 ? (origin + 0.137).rounded(.down) : .zero
    }

    /// How many layers follow the sharp one: a layer for each halving, and one for each axis.
    var levelCount: Int { BlurKernel.halvings(for: sigma.max()) + 2 }

    private var reach: Vector { sigma * Self.sigmasInReach + 1 }

    /// The region that content inside a box can affect once it is blurred and offset.
    package func outputBounds(of box: Box) -> Box {
        box.isEmpty ? box : box.outset(by: reach).moved(by: offset)
    }

    /// The region whose content can affect a box once it is blurred and offset, together with the box itself.
    package func inputBounds(for box: Box) -> Box {
        box.isEmpty
            ? box
            : box.moved(by: -offset).outset(by: reach).union(box).intersection(box.outset(by: Self.longestReach))
                .roundedOut
    }
}
