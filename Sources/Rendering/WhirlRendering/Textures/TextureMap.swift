import WhirlGeometry
import WhirlGraphics

/// Maps the picture's pixels to texture coordinates. Planning makes a map for each textured paint, and compositing
/// evaluates it at the vertices.
struct TextureMap {
    /// How a point in paint space, the gradient's or image's own coordinates, becomes a texture coordinate.
    enum Layout {
        /// The unit square of paint space is the whole texture.
        case picture
        /// A ramp, read by x.
        case linear
        /// A ramp, read by the distance from the origin.
        case radial(start: Double, length: Double)
        /// A ramp, read by the fraction of a turn from the x axis.
        case angular
    }

    let layout: Layout
    /// What lies beyond the texture's edges.
    var spread: GradientPaint.Spread = .pad
    var tileSampling: BatchShader.TileSampling = .one
    /// From the picture's pixels to paint space.
    private let inverse: ProjectionTransform

    /// - Parameters:
    ///   - plane: From paint space to the item's coordinates.
    ///   - transform: From the item's coordinates to the picture's pixels.
    init(_ layout: Layout, plane: Affine, transform: ProjectionTransform) {
        self.layout = layout
        var inverse: ProjectionTransform = plane.projection.concatenating(transform).inverted()
        if inverse.m13 == 0, inverse.m23 == 0 { inverse = Affine(inverse, near: .zero).projection }
        self.inverse = inverse
    }

    /// Nil for a picture without perspective, which SDL can draw by itself.
    var shader: BatchShader? {
        switch layout {
        case .picture: spread != .pad ? .tiles(tileSampling) : inverse.isAffine ? nil : .projection
        case .linear:
            spread != .pad ? .repeatingRamp(isMirrored: spread == .mirror) : inverse.isAffine ? .clamped : .projection
        case .radial(let start, let length):
            .radialRamp(start: Float(start / length), isReversed: length < 0, spread: spread)
        case .angular: .angularRamp
        }
    }

    /// From the picture's pixels to the coordinates that `shader` takes, before they are divided by the third. So they are
    /// linear even under perspective.
    func coordinates(in texture: any Texture) -> ProjectionTransform {
        switch layout {
        case .linear where spread == .pad:
            // A ramp's ends are the centres of its first and last texels.
            let inset: Double = 0.5 / Double(texture.size.width)
            return inverse.concatenating(
                Affine(x: Vector(1 - 2 * inset, 0), y: .zero, origin: Vector(inset, 0.5)).projection)
        case .radial(_, let length):
            return inverse.concatenating(Affine(scale: 1 / length).projection)
        default:
            return inverse
        }
    }
}
