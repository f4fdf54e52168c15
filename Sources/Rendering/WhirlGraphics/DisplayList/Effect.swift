import Foundation
import WhirlGeometry

/// What a group in the display list does to its items, taken together as one picture. `Role` says what the blend
/// modes and materials among them see.
package enum Effect: Equatable, Sendable {
    /// Nothing: the group only carries a transform.
    case plain
    /// An isolated group: blend modes inside it see only what the group has drawn.
    case isolate
    case opacity(Double)
    /// Perspective. What lies behind the eye is not drawn.
    case projection(ProjectionTransform)
    case clip(Path, FillStyle)
    /// Multiplies the group by the alpha of another display list.
    case mask(DisplayList)
    case shadow(Shadow)
    /// A Gaussian blur whose sigma is the radius.
    case blur(radius: Double)
    case blend(BlendMode)
    /// Passes every colour in the group through a colour matrix.
    case recolor(ColorTransform)
    /// Changes each pixel of the finished group, so it can follow a blur.
    indirect case filter(PixelFilter)
    /// Replaces the finished group with what a Metal function makes of it.
    indirect case shader(ShaderEffect)
    /// Shows what is behind the group, blurred by this sigma and then toned, wherever the group has alpha.
    case backdropBlur(radius: Double, tone: ToneCurve? = nil)
    /// Repeats the group, which is one tile and must stay within it.
    case tiles(TileGrid)
    /// Shows the triangles that the shapes are tessellated into.
    case wireframe
}

/// A drop shadow: a blurred, tinted copy of a group's alpha, drawn beneath the group.
package struct Shadow: Hashable, Codable, Sendable {
    package var color: RGBA
    /// The blur's sigma.
    package var radius: Double
    package var offset: CGSize
    /// The blend mode of the shadow alone, not of the content that casts it.
    package var blendMode: BlendMode

    package init(color: RGBA, radius: Double, offset: CGSize, blendMode: BlendMode = .normal) {
        self.color = color
        self.radius = radius
        self.offset = offset
        self.blendMode = blendMode
    }
}
