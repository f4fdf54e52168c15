import WhirlGeometry
import WhirlGraphics

/// The compositing stage, after tessellation and before submission: turns render nodes into batches of triangles. It
/// uses an offscreen layer only where drawing directly would give the wrong picture.
///
/// A node is drawn by the same steps whether or not its layers were kept, so a kept frame equals a fresh one.
struct Compositor {
    /// The opacity and blend mode with which a node or a layer is drawn onto its surface.
    struct Style: Equatable {
        var opacity: Double = 1
        var blendMode: BlendMode = .normal

        var isPlain: Bool { opacity == 1 && blendMode == .normal }
    }

    typealias Use = (_ layer: Surface) throws(RenderError) -> Void

    let layers: LayerPool
    let painter: MeshPainter = MeshPainter()
    private let analyticPainter: AnalyticPainter = AnalyticPainter()

    func draw(_ nodes: [RenderNode], style: Style = Style(), on surface: Surface) throws(RenderError) {
        let occlusion: Occlusion? = style.isPlain ? Occlusion(among: nodes, clip: surface.clip) : nil
        for index in nodes.indices where nodes[index].bounds.overlaps(surface.clip) {
            guard occlusion?.hides(nodes[index], at: index) != true else { continue }
            try draw(nodes[index], style: style, on: surface)
        }
    }

    private func draw(_ node: RenderNode, style: Style, on surface: Surface) throws(RenderError) {
        switch node.kind {
        case .shape(let shape):
            if shape.mesh.isRibbon, case .color(let color) = shape.resolvedPaint {
                return try draw(ribbon: shape, of: node, color: color, style: style, on: surface)
            }
            if shape.mesh.isSprite, case .color(let color) = shape.resolvedPaint {
                return try draw(sprite: shape, bounds: node.bounds, color: color, style: style, on: surface)
            }
            for blending in BlendState.passes(for: style.blendMode) {
                painter.paint(shape, bounds: node.bounds, opacity: style.opacity, blending: blending, on: surface)
            }
        case .analytic(let shape):
            for blending in BlendState.passes(for: style.blendMode) {
                analyticPainter.paint(
                    shape, bounds: node.bounds, opacity: style.opacity, blending: blending, on: surface)
            }
        case .glyphs(let glyphs):
            for blending in BlendState.passes(for: style.blendMode) {
                painter.paint(glyphs, bounds: node.bounds, opacity: style.opacity, blending: blending, on: surface)
            }
        case .projection(let projection, _):
            try draw(
                flat: node.children[0], projection: projection, style: style, on: surface.clipped(to: node.bounds))
        case .shader(let shader):
            try draw(node, shadedBy: shader, style: style, on: surface.clipped(to: shader.output))
        case .group:
            try drawChildren(of: node, style: style, on: surface)
        case .opacity(let opacity):
            try drawChildren(
                of: node, style: Style(opacity: style.opacity * opacity, blendMode: style.blendMode), on: surface)
        case .blend(let mode):
            try drawIsolated(node, style: Style(opacity: style.opacity, blendMode: mode), on: surface)
        case .isolate:
            try drawIsolated(node, style: style, on: surface)
        case .scissor(let box):
            try drawChildren(of: node, style: style, on: surface.clipped(to: box))
        case .cutout, .mask:
            try drawThroughLayer(node, style: style, on: surface)
        case .filter(let filter):
            try drawThroughLayer(node, shader: .filter(filter), style: style, on: surface)
        case .blur(let blur):
            try draw(node, blurredBy: blur, style: style, on: surface)
        case .shadow(let blur, let color, let mode) where style.isPlain || mode != .normal:
            try draw(
                node, style: style, over: (blur, color, Style(opacity: style.opacity, blendMode: mode)), on: surface)
        case .shadow:
            try layers.withLayer(request(for: node, on: surface)) { layer throws(RenderError) in
                try draw([node], on: layer)
                surface.draw(layer, style: style)
            }
        case .backdrop(let blur, let tone):
            try drawBackdrop(through: node, blurredBy: blur, tone: tone, style: style, on: surface)
        }
    }

    func request(for node: RenderNode, on surface: Surface) -> LayerPool.Request {
        LayerPool.Request(bounds: node.bounds.roundedOut.intersection(surface.clip), level: node.summary.level)
    }

    private func drawIsolated(_ node: RenderNode, style: Style, on surface: Surface) throws(RenderError) {
        try node.children.hasBlendMode
            ? drawThroughLayer(node, style: style, on: surface) : drawChildren(of: node, style: style, on: surface)
    }

    /// Applies a style to the children as a group. Styling each gives the same result without a layer, unless they
    /// overlap.
    private func drawChildren(of node: RenderNode, style: Style, on surface: Surface) throws(RenderError) {
        let needsLayer: Bool = !style.isPlain && !node.children.areDisjoint
        try needsLayer
            ? drawThroughLayer(node, style: style, on: surface) : draw(node.children, style: style, on: surface)
    }

    private func drawThroughLayer(_ node: RenderNode, shader: BatchShader? = nil, style: Style, on surface: Surface)
        throws(RenderError)
    {
        let whole = LayerPool.Request(bounds: node.bounds.roundedOut, level: node.summary.level)
        func tiles(in bounds: Box) -> [Box]? { TouchedTiles(of: node.children, in: bounds)?.boxes }
        try withPicture(of: node, whole, clip: surface.clip, parts: tiles) { layer throws(RenderError) in
            try drawMasked(node, on: layer)
        } use: { layer in
            surface.draw(layer, shader: shader, style: style)
        }
    }

    /// Draws a node's children on a layer that holds nothing else, and applies the node's clip or mask there. So any
    /// number of clips directly inside each other share one layer.
    private func drawMasked(_ node: RenderNode, on layer: Surface) throws(RenderError) {
        try drawAlone(node.children, on: layer)
        switch node.kind {
        case .cutout(_, let eraser): try draw(eraser, style: Style(blendMode: .destinationOut), on: layer)
        case .mask(let mask): try multiply(layer, byAlphaOf: mask)
        default: break
        }
    }

    /// Draws on a layer that holds nothing else.
    func drawAlone(_ nodes: [RenderNode], on layer: Surface) throws(RenderError) {
        switch nodes.count == 1 ? nodes[0].kind : .group {
        case .cutout, .mask: try drawMasked(nodes[0], on: layer.clipped(to: nodes[0].bounds))
        default: try draw(nodes, on: layer)
        }
    }

    private func multiply(_ layer: Surface, byAlphaOf nodes: [RenderNode]) throws(RenderError) {
        try layers.withLayer(LayerPool.Request(bounds: layer.clip, level: RenderNode.Summary(of: nodes).level + 1)) {
            stencil throws(RenderError) in
            try drawAlone(nodes, on: stencil)
            layer.draw(stencil, blending: .destinationIn)
        }
    }

    private func draw(flat node: RenderNode, projection: ProjectionTransform, style: Style, on surface: Surface)
        throws(RenderError)
    {
        let whole = LayerPool.Request(
            bounds: node.bounds.roundedOut, level: node.summary.level, content: .filteredPicture)
        try withPicture(of: node, whole, clip: whole.bounds) { layer throws(RenderError) in
            try drawAlone(node.children, on: layer)
        } use: { layer in
            for blending in BlendState.passes(for: style.blendMode) {
                surface.draw(layer, projection: projection, tint: .white * Float(style.opacity), blending: blending)
            }
        }
    }

    /// A ribbon's coverage is accumulated in a layer, so that its colour is blended once even where it overlaps itself.
    private func draw(ribbon: PlacedMesh, of node: RenderNode, color: RGBA, style: Style, on surface: Surface)
        throws(RenderError)
    {
        if ribbon.mesh.ribbon?.isSparse == true, color.alpha == 1, style.isPlain {
            return painter.paint(ribbon: ribbon, color: color, on: surface)
        }
        let whole = LayerPool.Request(bounds: node.bounds.roundedOut, level: 1, content: .ribbonCoverage)
        func tiles(in bounds: Box) -> [Box]? { TouchedTiles(of: ribbon, in: bounds)?.boxes }
        try withPicture(of: node, whole, clip: surface.clip, parts: tiles) {
            layer in
            painter.paint(ribbon: ribbon, color: nil, on: layer)
        } use: { layer in
            surface.draw(layer, tint: color.premultiplied, shader: .ribbonCoverage, style: style)
        }
    }

    /// Calls `use` with a node's sharp layer, which is the kept one if that has moved by whole pixels at most.
    /// - Parameters:
    ///   - whole: The layer for all of the content.
    ///   - clip: The pixels that the node is being drawn for.
    ///   - input: The part of the content that some of those pixels depend on.
    func withPicture(
        of node: RenderNode, _ whole: LayerPool.Request, clip: Box, needsColors: Bool = true,
        input: (Box) -> Box = { $0 },
        parts: (Box) -> [Box]? = { _ in nil }, draw: Use, use: Use
    ) throws(RenderError) {
        let needed: Box = whole.bounds.intersection(input(clip))
        guard !needed.isEmpty else { return }
        if let kept: KeptLayers = node.keptLayers, let layer: KeptLayer = kept.picture,
            layer.lease.margin >= whole.margin, !(needsColors && layer.hasStaleColors),
            !layer.isProvisional || node.summary.isProvisional,
            let motion: Affine = layer.shift(to: kept.transform, covering: needed),
            try layers.reuse(layer.lease, { surface throws(RenderError) in try use(surface.moved(by: motion.origin)) })
        {
            return layers.countReuse(of: layer)
        }
        let kept: KeptLayers? = node.keptLayers
        let region: Box = input(
            kept?.region(toDraw: node.bounds, clip: clip, replacing: kept?.picture, frame: layers.frame) ?? clip)
        kept?.picture = nil
        var request: LayerPool.Request = whole
        request.bounds = whole.bounds.intersection(region.roundedOut)
        request.parts = parts(request.bounds)
        let lease: LayerLease? = try layers.withLayer(request) { layer throws(RenderError) in
            try draw(layer)
            try use(layer)
        }
        guard let kept, let lease else { return }
        kept.picture = KeptLayer(
            lease: lease, frame: layers.frame, transform: kept.transform, validRegion: region,
            isProvisional: node.summary.isProvisional)
    }
}

extension Surface {
    func draw(
        _ layer: Surface, placement: Affine = Affine(), tint: PremultipliedColor = .white, shader: BatchShader? = nil,
        style: Compositor.Style
    ) {
        for blending in BlendState.passes(for: style.blendMode) {
            draw(layer, placement: placement, tint: tint * Float(style.opacity), shader: shader, blending: blending)
        }
    }
}
