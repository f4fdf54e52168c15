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
        for blending in BlendState.passes(for: style.blendMode) {
            renderTarget.fill(
                clip.moved(by: offset), with: call, reading: layer?.renderTarget.texture, blending: blending,
                opacity: style.opacity, recolorings: shader.recolorings)
        }
    }
}
