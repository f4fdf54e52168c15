import WhirlGeometry
import WhirlGraphics

extension Compositor {
    /// Runs a Metal function for each pixel of the surface's clip.
    func draw(_ node: RenderNode, shadedBy shader: PlacedShader, style: Style, on surface: Surface) throws(RenderError)
    {
        let readsAnywhere: Bool = shader.call.function.readsAnywhere
        guard !surface.clip.isEmpty else { return }
        guard shader.call.effect.usage != .fill else { return surface.fill(with: shader, reading: nil, style: style) }
        let whole = LayerPool.Request(
            bounds: shader.input, level: node.summary.level, content: readsAnywhere ? .filteredPicture : .picture)
        func input(for output: Box) -> Box { readsAnywhere ? shader.input : output }
        try withPicture(of: node, whole, clip: surface.clip, input: input) { layer throws(RenderError) in
            try drawAlone(node.children, on: layer)
        } use: { layer in
            surface.fill(with: shader, reading: layer, style: style)
        }
    }
}

extension Surface {
    fileprivate func fill(with shader: PlacedShader, reading layer: Surface?, style: Compositor.Style) {
        var call: MetalCall = shader.call
        call.toPicture = Affine(origin: -offset)
        if let layer {
            call.toTexture = Affine(origin: layer.offset)
            call.layer = layer.clip.moved(by: layer.offset)
        }
        let box: Box = clip.moved(by: offset)
        let quad: CachedMesh = .unitSquare
        for blending in BlendState.passes(for: style.blendMode) {
            let state = RenderTarget.State(
                texture: layer?.renderTarget.texture, blending: blending, scissor: box, shader: .metal(call),
                recolorings: shader.recolorings)
            renderTarget.append(quad.vertices, indices: quad.indices, state: state, box: .zero, bounds: box) {
                RenderVertex(
                    at: (box.lower + $0.position.widened * box.size).narrowed, tint: .white * Float(style.opacity))
            }
        }
    }
}
