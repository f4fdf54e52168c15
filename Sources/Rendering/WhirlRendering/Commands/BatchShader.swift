import WhirlGeometry
import WhirlGraphics

/// What a batch computes at each pixel, where multiplying a texel by the vertices' colour is not enough. The result is
/// then multiplied by that colour and blended as usual.
package enum BatchShader: Equatable {
    /// The coverage of a box in `RenderTarget.boxes`. Texture coordinates are pixels from its centre, and the vertices'
    /// `w` is half the width of its stroke.
    case box(BoxKinds)
    /// Any such box blurred, with all lengths in sigmas. A wide blur can be found at the vertices alone.
    case blurredBox(isStroked: Bool, isPerVertex: Bool)
    /// The mean of a sprite over the pixel. Where the vertices' `w` is 0 it is white, so a mesh can join the batch.
    case sprite
    /// The texel at the texture coordinates, or the nearest one. SDL refuses coordinates outside the texture.
    case clamped
    /// The same in perspective. For this and the next four, texture coordinates are divided by the vertices' `w`.
    case projection
    /// A ramp, read by the length of the texture coordinates, or by the negative of that, less `start`.
    case radialRamp(start: Float, isReversed: Bool, spread: GradientPaint.Spread)
    /// A ramp, read by the angle of the texture coordinates as a fraction of a turn.
    case angularRamp
    /// A ramp that repeats, read by x.
    case repeatingRamp(isMirrored: Bool)
    /// The texture, repeated both ways and filtered across the joins.
    case tiles(TileSampling)
    /// A line's coverage of the four quarters of the pixel, one to a channel, or else their mean. The vertices hold what
    /// those of a `Ribbon` do: `quarters` as texture coordinates, and `distance` as `w`.
    case ribbon(width: Float, isResolved: Bool)
    /// The mean of the texel's channels, which are a ribbon's four samples of the pixel.
    case ribbonCoverage
    /// A weighted sum of the texels in a row or a column, with a weight for each distance from the middle one. A
    /// silhouette is white, with the sum's alpha.
    case convolution(weights: [Float], isVertical: Bool, isSilhouette: Bool)
    indirect case filter(PixelFilter)
    indirect case tone(ToneCurve)
    indirect case metal(MetalCall)

    /// The boxes that one batch may have. Without a GPU, each kind adds to the time of all its pixels.
    package struct BoxKinds: OptionSet, Hashable, Sendable {
        /// Filled, with circular corners. A plain mesh can be drawn as one of these.
        package static let circular: BoxKinds = BoxKinds(rawValue: 1)
        /// With elliptical or continuous corners too.
        package static let eased: BoxKinds = BoxKinds(rawValue: 3)
        /// A blurred disc, whose lengths are in sigmas.
        package static let glow: BoxKinds = BoxKinds(rawValue: 4)
        /// Stroked, or with corners that are nearly sharp.
        package static let angular: BoxKinds = BoxKinds(rawValue: 9)

        package let rawValue: UInt8

        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }
    }

    /// How many bilinear samples of a tile make a pixel. Each one is costly without a GPU.
    package enum TileSampling {
        case one
        case four
        /// Up to sixteen, by how much of the texture the pixel covers.
        case adaptive
    }

    /// Whether it reads `RenderTarget.boxes`.
    package var takesBoxes: Bool {
        switch self {
        case .box, .blurredBox: true
        default: false
        }
    }

    /// The most recolourings in one batch. OpenGL 3.0 promises room for 256 vectors, and each takes three.
    package static let mostRecolorings: Int = 64

    /// Enough for any `BlurKernel`.
    package static let mostTaps: Int = 10
}
