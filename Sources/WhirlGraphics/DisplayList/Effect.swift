import Foundation
import WhirlGeometry

/// What a group does to its items, which it treats as one picture.
package enum Effect: Equatable, Sendable {
    /// Nothing: the group only carries a transform.
    case plain
    /// Blend modes inside see only what the group has drawn.
    case isolate
    case opacity(Double)
    /// Perspective. What lies behind the eye is not drawn.
    case projection(ProjectionTransform)
    case clip(Path, FillStyle)
    /// Multiplies the picture by the alpha of another.
    case mask(DisplayList)
    case shadow(Shadow)
    /// A Gaussian blur whose sigma is the radius.
    case blur(radius: Double)
    case blend(BlendMode)
    case recolor(ColorTransform)
    /// Shows the triangles that the shapes are cut into.
    case wireframe
}

/// A blurred, tinted copy of a picture's alpha, drawn beneath it.
package struct Shadow: Hashable, Codable, Sendable {
    package var color: RGBA
    /// The blur's sigma.
    package var radius: Double
    package var offset: CGSize
    /// How the shadow, not the picture, meets what is behind it.
    package var blendMode: BlendMode

    package init(color: RGBA, radius: Double, offset: CGSize, blendMode: BlendMode = .normal) {
        self.color = color
        self.radius = radius
        self.offset = offset
        self.blendMode = blendMode
    }
}
