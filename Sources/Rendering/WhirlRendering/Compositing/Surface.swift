import WhirlGeometry
import WhirlGraphics

/// The part of a render target that the compositor is drawing nodes into: the picture itself, or a layer.
struct Surface {
    let renderTarget: RenderTarget
    /// From the nodes' pixels to the render target's.
    var offset: Vector
    /// The whole pixels that may be drawn, in the nodes' coordinates.
    var clip: Box
    /// For a sparse layer, the only boxes of the render target that hold anything of it.
    var parts: [Box]?

    /// The same pixels, in coordinates where they lie `shift` further on.
    func moved(by shift: Vector) -> Surface {
        Surface(renderTarget: renderTarget, offset: offset - shift, clip: clip.moved(by: shift), parts: parts)
    }

    func clipped(to box: Box) -> Surface {
        Surface(renderTarget: renderTarget, offset: offset, clip: clip.intersection(box.roundedOut), parts: parts)
    }

    /// Adds triangles that lie within `bounds`. `finish` places each source vertex in the render target's pixels.
    @inline(__always)
    func append<Source>(
        _ sources: [Source], indices: [UInt32], texture: (any Texture)? = nil, shader: BatchShader? = nil,
        recolorings: [ColorTransform] = [], box: SIMD4<Float> = RenderTarget.coveringBox, blending: BlendState,
        bounds: Box, finish: (Source) -> RenderVertex
    ) {
        let bounds: Box = bounds.moved(by: offset)
        let clip: Box = clip.moved(by: offset)
        let state = RenderTarget.State(
            texture: texture, blending: blending, scissor: renderTarget.scissor(for: bounds, clip: clip),
            shader: shader, recolorings: recolorings)
        renderTarget.append(
            sources, indices: indices, state: state, box: box, bounds: bounds.intersection(clip), finish: finish)
    }

    /// Draws a layer.
    /// - Parameter placement: From the layer's coordinates to this surface's.
    func draw(
        _ layer: Surface, placement: Affine = Affine(), tint: PremultipliedColor = .white, shader: BatchShader? = nil,
        blending: BlendState
    ) {
        // Filtering spreads a layer by half a texel, into the transparent margin that the pool leaves round it. Another
        // quarter of a texel takes in the pixels whose centres lie exactly on that boundary.
        let isFiltered: Bool = placement != Affine(origin: placement.origin.rounded(.down))
        let whole: Box = layer.clip.outset(by: isFiltered ? 0.75 : 0)
        let wanted: Box = whole.intersection(placement.inverse.apply(to: clip))
        guard let parts: [Box] = layer.parts else {
            return draw(wanted, of: layer, placement: placement, tint: tint, shader: shader, blending: blending)
        }
        for part in parts {
            draw(
                part.moved(by: -layer.offset).intersection(wanted), of: layer, placement: placement, tint: tint,
                shader: shader, blending: blending)
        }
    }

    /// Draws a layer turned or in perspective. Filtering spreads it into its margin, which smooths its edge.
    func draw(_ layer: Surface, projection: ProjectionTransform, tint: PremultipliedColor, blending: BlendState) {
        let corners: [Vector] = projection.part(of: layer.clip.outset(by: 1), seenIn: clip.outset(by: 4096))
        guard corners.count >= 3 else { return }
        let fan: [UInt32] = (2..<UInt32(corners.count)).flatMap { [0, $0 - 1, $0] }
        let texture: any Texture = layer.renderTarget.texture
        // The triangles may reach past the clip, so the bounds must ask for its scissor.
        append(
            corners, indices: fan, texture: texture, shader: .projection, blending: blending, bounds: clip.outset(by: 1)
        ) { corner in
            RenderVertex(
                projected: projection.homogeneous(corner), offset: offset, color: tint.pixel,
                sampling: (corner + layer.offset) / texture.size.vector)
        }
    }

    /// Draws a box of a layer's texture, which need not lie within the layer.
    func draw(
        _ box: Box, of layer: Surface, placement: Affine = Affine(), tint: PremultipliedColor = .white,
        shader: BatchShader? = nil,
        blending: BlendState
    ) {
        guard !box.isEmpty else { return }
        let texture: any Texture = layer.renderTarget.texture
        let texel: Vector = 1 / texture.size.vector
        // Without the inset, rounding could ask for a scissor, which would start a new batch.
        let bounds: Box = placement.apply(to: box).outset(by: -1e-6)
        append(
            CachedMesh.unitSquare.vertices, indices: CachedMesh.unitSquare.indices, texture: texture, shader: shader,
            blending: blending, bounds: bounds
        ) { vertex in
            let corner: Vector = box.lower + vertex.position.widened * box.size
            return RenderVertex(
                at: (placement.apply(to: corner) + offset).narrowed, tint: tint,
                sampling: ((corner + layer.offset) * texel).narrowed)
        }
    }
}
