import WhirlGeometry
import WhirlGraphics

extension RenderNode {
    enum Kind {
        case shape(PlacedMesh)
        case analytic(AnalyticShape)
        case glyphs(PlacedGlyphs)
        case group
        case isolate
        case opacity(Double)
        case blend(BlendMode)
        /// Clips the children to a box of whole pixels.
        case scissor(Box)
        /// Clips the children to a box, and erases other nodes from them.
        case cutout(Box, eraser: [RenderNode])
        /// Multiplies the children by the alpha of other nodes.
        case mask([RenderNode])
        case blur(GaussianBlur)
        /// Draws a blurred, tinted copy of the children beneath them.
        case shadow(GaussianBlur, RGBA, BlendMode)
        indirect case filter(PixelFilter)
        indirect case shader(PlacedShader)
        /// Blurs and tones what is behind, wherever the children have alpha.
        case backdrop(GaussianBlur, ToneCurve?)
        /// Draws its one child, an isolated group that has pixels of its own, turned or in perspective.
        indirect case projection(ProjectionTransform, visible: Box)
    }
}

extension RenderNode.Kind {
    /// What stays opaque of the children's opaque box.
    func opaqueBox(of content: RenderNode.Summary) -> Box {
        switch self {
        case .group: content.opaque
        case .scissor(let box): content.opaque.intersection(box)
        // In a layer, a blend mode may cut a hole.
        case .isolate, .shadow: content.erases ? Box() : content.opaque
        default: Box()
        }
    }

    /// Encloses what a node of this kind draws, if its children lie within `content`.
    func bounds(around content: Box) -> Box {
        switch self {
        case .scissor(let box), .cutout(let box, _): content.intersection(box)
        case .mask(let mask): content.intersection(mask.plannedBounds)
        case .blur(let blur): blur.outputBounds(of: content)
        case .shadow(let blur, _, _): blur.outputBounds(of: content).union(content)
        case .shader(let shader): shader.output
        case .projection(let transform, let visible):
            (transform.image(of: content.roundedOut.outset(by: 1)) ?? visible).intersection(visible.roundedOut)
        default: content
        }
    }
}
