import WhirlGeometry
import WhirlGraphics

/// Blurs, shadows and blurred backdrops, and the blurred layers that are kept for them.
extension Compositor {
    /// Content with more triangles is quicker to copy from its layer than to draw a second time.
    private static let mostTrianglesDrawnTwice: Int = 2000
    /// Shadows nested this deep share one layer, at the cost of a few passes each.
    private static let nestedShadowsInOneLayer: Int = 5

    func draw(_ node: RenderNode, blurredBy blur: GaussianBlur, style: Style, on surface: Surface) throws(RenderError) {
        let surface: Surface = surface.clipped(to: node.bounds)
        try withBlurredPicture(of: node, blur: blur, isSilhouette: false, clip: surface.clip) { layer, placement in
            surface.draw(layer, placement: placement, style: style)
        }
    }

    func draw(
        _ node: RenderNode, style: Style, over shadow: (blur: GaussianBlur, color: RGBA, style: Style),
        on surface: Surface
    )
        throws(RenderError)
    {
        let shaded: Surface = surface.clipped(to: node.bounds)
        try withBlurredPicture(of: node, blur: shadow.blur, isSilhouette: true, clip: surface.clip) {
            layer, placement in
            shaded.draw(layer, placement: placement, tint: shadow.color.premultiplied, style: shadow.style)
        }
        let content = RenderNode.Summary(of: node.children)
        if style.isPlain, !content.blends, content.nestedShadows < 2, content.triangles <= Self.mostTrianglesDrawnTwice
        {
            return try draw(node.children, on: surface)
        }
        try withSharpPicture(of: node, blur: shadow.blur, clip: surface.clip) { surface.draw($0, style: style) }
    }

    func drawBackdrop(
        through node: RenderNode, blurredBy blur: GaussianBlur, tone: ToneCurve?, style: Style, on surface: Surface
    )
        throws(RenderError)
    {
        let request: LayerPool.Request = request(for: node, on: surface)
        let input: Box = blur.inputBounds(for: request.bounds)
        layers.flush()
        try layers.withLayer(
            LayerPool.Request(bounds: input, level: 1, content: .filteredPicture, margin: Self.widestMargin)
        ) {
            copy throws(RenderError) in
            copy.fill(from: surface, extending: input.intersection(surface.clip))
            try withBlurred(copy, level: 1, by: blur) { blurred, placement throws(RenderError) in
                try layers.withLayer(request) { layer throws(RenderError) in
                    try drawAlone(node.children, on: layer)
                    layer.draw(blurred, placement: placement, shader: tone.map(BatchShader.tone), blending: .sourceIn)
                    surface.draw(layer, style: style)
                }
            }
        }
    }

    /// Calls `use` with the node's content blurred, and the transform that brings that layer into place.
    /// - Parameter isSilhouette: Whether the layer is to be white, with only the content's alpha.
    private func withBlurredPicture(
        of node: RenderNode, blur: GaussianBlur, isSilhouette: Bool, clip: Box, use: (Surface, Affine) -> Void
    ) throws(RenderError) {
        let kept: KeptLayers? = node.keptLayers
        let offset = Affine(origin: blur.offset)
        let needed: Box = blur.outputBounds(of: node.children.bounds).intersection(clip).moved(by: -blur.offset)
        guard !needed.isEmpty else { return }
        if let kept, let layer: KeptLayer = kept.blurred, !layer.isProvisional || node.summary.isProvisional,
            let motion: Affine =
                ((layer.sigma - blur.sigma).length < 1e-6 ? layer.shift(to: kept.transform, covering: needed) : nil)
                    ?? (kept.isMoving ? layer.warp(to: kept.transform, sigma: blur.sigma, covering: needed) : nil),
            try layers.reuse(layer.lease, { use($0, layer.placement.then(motion).then(offset)) })
        {
            return layers.countReuse(of: layer)
        }
        let region: Box =
            kept?.region(toDraw: node.bounds, clip: clip, replacing: kept?.blurred, frame: layers.frame) ?? clip
        kept?.blurred = nil
        var lease: LayerLease? = nil
        var placed = Affine()
        try withSharpPicture(of: node, blur: blur, clip: region, needsColors: !isSilhouette) {
            sharp throws(RenderError) in
            lease = try withBlurred(
                sharp, level: Self.sharpLevel(of: node, blur: blur), by: blur, isSilhouette: isSilhouette
            ) { layer, placement in
                use(layer, placement.then(offset))
                placed = placement
            }
        }
        guard let kept, let lease else { return }
        kept.blurred = KeptLayer(
            lease: lease, frame: layers.frame, transform: kept.transform, validRegion: region.moved(by: -blur.offset),
            isProvisional: node.children.contains { $0.summary.isProvisional }, placement: placed, sigma: blur.sigma)
    }

    private func withSharpPicture(
        of node: RenderNode, blur: GaussianBlur, clip: Box, needsColors: Bool = true, use: Use
    ) throws(RenderError) {
        let chain: [NestedShadow] =
            node.summary.nestedShadows >= Self.nestedShadowsInOneLayer ? NestedShadow.chain(in: node) : []
        let whole = LayerPool.Request(
            bounds: node.children.bounds.roundedOut, level: Self.sharpLevel(of: node, blur: blur),
            content: .filteredPicture,
            margin: chain.isEmpty ? Self.margin(ofSharpLayerFor: blur) : Self.widestMargin)
        func input(for box: Box) -> Box {
            chain.reduce(blur.inputBounds(for: box)) { $1.blur.inputBounds(for: $0) }.intersection(
                box.outset(by: GaussianBlur.longestReach))
        }
        try withPicture(of: node, whole, clip: clip, needsColors: needsColors, input: input) {
            layer throws(RenderError) in
            try drawAlone(chain.last?.node.children ?? node.children, on: layer)
            for shadow in chain.reversed() { try addBeneath(shadow, on: layer) }
        } use: { layer throws(RenderError) in
            try use(layer)
        }
    }

    /// Blurs what a layer holds, which is the shadow's content, and draws that beneath it.
    private func addBeneath(_ shadow: NestedShadow, on layer: Surface) throws(RenderError) {
        let shaded: Surface = layer.clipped(to: shadow.node.bounds)
        try layers.countRedrawing(of: shaded.clip)
        layers.flush()
        try withBlurred(layer.clipped(to: shadow.node.children.bounds), level: 0, by: shadow.blur, isSilhouette: true) {
            blurred, placement in
            shaded.draw(
                blurred, placement: placement.then(Affine(origin: shadow.blur.offset)),
                tint: shadow.color.premultiplied, blending: .under)
        }
    }

    private static func sharpLevel(of node: RenderNode, blur: GaussianBlur) -> Int {
        node.summary.level - blur.levelCount - 1
    }
}

/// A shadow that is all the content of another.
private struct NestedShadow {
    let node: RenderNode
    let blur: GaussianBlur
    let color: RGBA

    /// From the outermost inwards.
    static func chain(in outer: RenderNode) -> [NestedShadow] {
        var chain: [NestedShadow] = []
        var nodes: [RenderNode] = outer.children
        while nodes.count == 1, case .shadow(let blur, let color, .normal) = nodes[0].kind {
            chain.append(NestedShadow(node: nodes[0], blur: blur, color: color))
            nodes = nodes[0].children
        }
        return chain
    }
}

extension Surface {
    /// Copies a box of another surface, and stretches its outermost pixels to this surface's edges.
    fileprivate func fill(from source: Surface, extending box: Box) {
        let targets: [Vector] = [clip.lower, box.lower, box.upper, clip.upper]
        let starts: [Vector] = [box.lower + 0.49, box.lower, box.upper - 0.51]
        let ends: [Vector] = [box.lower + 0.51, box.upper, box.upper - 0.49]
        for (column, row) in (0..<9).lazy.map({ $0.quotientAndRemainder(dividingBy: 3) }) {
            func cell(_ lower: [Vector], _ upper: [Vector]) -> Box {
                Box(lower: Vector(lower[column].x, lower[row].y), upper: Vector(upper[column].x, upper[row].y))
            }
            let from: Box = cell(starts, ends)
            let to: Box = cell(targets, Array(targets.dropFirst()))
            guard !to.isEmpty else { continue }
            draw(from, of: source, placement: Affine(onto: from).inverse.then(Affine(onto: to)), blending: .replace)
        }
    }
}
