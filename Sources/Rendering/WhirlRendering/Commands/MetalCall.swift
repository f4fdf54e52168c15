import WhirlGeometry
import WhirlGraphics

/// A Metal function with all that a batch needs to run it. Such a batch fills its scissor, and each pixel finds its
/// position from its own place in the render target, so that it is the same wherever the triangles begin.
package struct MetalCall: Equatable {
    package let effect: ShaderEffect
    package let function: MetalFunction
    /// For the argument that is an image, if there is one.
    package let image: (any Texture)?
    /// From the render target's pixels to those of the picture. It only moves and scales, as do the next two.
    package var toPicture: Affine = Affine()
    /// From the function's positions to the picture's pixels.
    package let placement: Affine
    /// From the picture's pixels to the texels of the batch's texture.
    package var toTexture: Affine = Affine()
    /// The texels that hold the group's picture. A margin around them is clear.
    package var layer: Box = Box()

    package static func == (lhs: MetalCall, rhs: MetalCall) -> Bool {
        lhs.effect == rhs.effect && lhs.toPicture == rhs.toPicture && lhs.placement == rhs.placement
            && lhs.toTexture == rhs.toTexture && lhs.layer == rhs.layer
    }
}

extension RenderTarget {
    /// - Parameter box: Whole pixels.
    func fill(
        _ box: Box, with call: MetalCall, reading texture: (any Texture)?, blending: BlendState, opacity: Double = 1,
        recolorings: [ColorTransform] = []
    ) {
        let state = State(
            texture: texture, blending: blending, scissor: box, shader: .metal(call), recolorings: recolorings)
        let quad: CachedMesh = .unitSquare
        append(quad.vertices, indices: quad.indices, state: state, box: .zero, bounds: box) {
            RenderVertex(at: (box.lower + $0.position.widened * box.size).narrowed, tint: .white * Float(opacity))
        }
    }
}

extension RenderTarget.State {
    package var metalCall: MetalCall? { if case .metal(let call) = shader { call } else { nil } }
}
