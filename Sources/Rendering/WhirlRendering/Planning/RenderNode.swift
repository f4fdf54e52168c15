import WhirlGeometry
import WhirlGraphics

/// A display item after planning: in the picture's pixels, with its transform, textures and recolouring resolved. The
/// compositor walks a tree of these nodes. Once resolved a node does not change, and later frames share it.
final class RenderNode {
    /// A box whose alpha is that of a mesh. It is a class so that other nodes stay small.
    final class Outline {
        let shape: AnalyticShape

        init(_ shape: AnalyticShape) {
            self.shape = shape
        }
    }

    private(set) var kind: Kind
    private(set) var children: [RenderNode]
    /// Encloses all that the node draws: an estimate until the meshes are resolved.
    private(set) var bounds: Box
    /// That first estimate. Choices that planning makes by it do not depend on which nodes are from earlier frames.
    let plannedBounds: Box
    let outline: Outline?
    private(set) var summary: Summary = Summary()
    private(set) var keptLayers: KeptLayers?
    /// Whether this was planned as a shape, and became a group when it was resolved.
    private(set) var isExpanded: Bool = false
    private var isResolved: Bool = false
    /// Nil unless a blur or shadow lies within.
    private var spread: BlurSpread?

    init(_ shape: PlacedMesh, bounds: Box, outline: AnalyticShape? = nil) {
        kind = .shape(shape)
        children = []
        self.bounds = bounds
        plannedBounds = bounds
        self.outline = outline.map(Outline.init)
        summary.opaque = outline?.opaqueBox ?? Box()
    }

    convenience init(_ shape: AnalyticShape) {
        self.init(leaf: .analytic(shape), bounds: shape.bounds, triangles: 2)
        summary.opaque = shape.opaqueBox
    }

    convenience init(_ glyphs: PlacedGlyphs) {
        self.init(leaf: .glyphs(glyphs), bounds: glyphs.bounds, triangles: glyphs.corners.count / 2)
    }

    private init(leaf kind: Kind, bounds: Box, triangles: Int) {
        self.kind = kind
        children = []
        self.bounds = bounds
        plannedBounds = bounds
        outline = nil
        isResolved = true
        summary.triangles = triangles
    }

    init(_ kind: Kind, _ children: [RenderNode], keptLayers: KeptLayers? = nil) {
        self.kind = kind
        self.children = children
        bounds = Box()
        plannedBounds = kind.bounds(around: children.plannedBounds)
        outline = nil
        self.keptLayers = keptLayers
        summarize()
    }

    /// A paint, masked by the alpha of another node.
    convenience init(_ resolvedPaint: ResolvedPaint, through stencil: RenderNode) {
        let cover: Box = stencil.bounds.roundedOut
        let shape = PlacedMesh(mesh: .unitSquare, placement: Affine(onto: cover), resolvedPaint: resolvedPaint)
        self.init(.mask([stencil]), [RenderNode(shape, bounds: cover)])
    }

    /// A ribbon's coverage does not depend on its colour, so it is kept while the mesh is the same.
    func inheritRibbonCoverage(from old: RenderNode) {
        guard let earlier: KeptLayers = old.keptLayers, case .shape(let shape) = kind,
            case .shape(let other) = old.kind,
            shape.mesh === other.mesh, !isResolved
        else { return }
        keptLayers = KeptLayers(transform: shape.placement.projection, visible: bounds, inheriting: earlier)
    }

    /// Runs after tessellation: tightens the bounds, and expands shapes that take more than one draw.
    @MainActor
    func resolveMeshes(textures: TextureCache) throws(RenderError) {
        guard !isResolved else { return }
        isResolved = true
        if case .shape(let shape) = kind {
            guard let expansion: RenderNode = try expansion(of: shape, textures: textures) else {
                return summarize(shape)
            }
            kind = .group
            isExpanded = true
            children = [expansion]
            keptLayers = nil
        }
        for node in stencil { try node.resolveMeshes(textures: textures) }
        for child in children { try child.resolveMeshes(textures: textures) }
        summarize()
    }

    private var stencil: [RenderNode] {
        switch kind {
        case .mask(let nodes), .cutout(_, let nodes): nodes
        default: []
        }
    }

    @MainActor
    private func expansion(of shape: PlacedMesh, textures: TextureCache) throws(RenderError) -> RenderNode? {
        if shape.mesh.coverage != nil {
            guard let (texture, box) = try textures.texture(ofCoverageIn: shape.mesh) else { return nil }
            func stencil(_ color: RGBA) -> RenderNode {
                let map = TextureMap(.picture, plane: Affine(onto: box), transform: ProjectionTransform())
                return RenderNode(
                    PlacedMesh(
                        mesh: .unitSquare, placement: Affine(onto: box), resolvedPaint: .texture(texture, map, color)),
                    bounds: box)
            }
            guard case .color(let color) = shape.resolvedPaint else {
                return RenderNode(shape.resolvedPaint, through: stencil(.white))
            }
            return stencil(color)
        }
        if shape.showsTriangles {
            var plain: PlacedMesh = shape
            var edges: PlacedMesh = shape
            plain.showsTriangles = false
            edges.showsTriangles = false
            edges.mesh = shape.mesh.wireframe
            return RenderNode(
                .isolate,
                [RenderNode(.opacity(0.2), [RenderNode(plain, bounds: bounds)]), RenderNode(edges, bounds: bounds)])
        }
        guard shape.mesh.isRibbon, case .texture = shape.resolvedPaint else { return nil }
        // A ribbon has a shader of its own, so it becomes a mask over the gradient.
        let stencil = PlacedMesh(mesh: shape.mesh, placement: shape.placement, resolvedPaint: .color(.white))
        return RenderNode(
            shape.resolvedPaint, through: RenderNode(stencil, bounds: shape.bounds.intersection(bounds.outset(by: 2))))
    }

    private func summarize(_ shape: PlacedMesh) {
        if shape.mesh.isRibbon {
            keptLayers = KeptLayers(
                transform: shape.placement.projection, visible: bounds.outset(by: 2).roundedOut, inheriting: keptLayers)
            summary.level = 1
        }
        bounds = shape.bounds
        summary.triangles = shape.mesh.isSprite ? 2 : shape.mesh.indices.count / 3
        if shape.mesh.isSprite { summary.level = 1 }
    }

    private func summarize() {
        bounds = children.bounds
        summary = Summary(of: children)
        spread = Self.spread(of: children)
        let stencil = Summary(of: stencil)
        summary.level = max(summary.level, stencil.level + (self.stencil.isEmpty ? 0 : 1)) + 1
        summary.triangles += stencil.triangles
        summary.isProvisional = summary.isProvisional || stencil.isProvisional || keptLayers?.isMoving == true
        summary.backdrop = summary.backdrop.union(stencil.backdrop)
        summary.opaque = kind.opaqueBox(of: summary)
        switch kind {
        case .shape, .analytic, .glyphs, .group, .opacity: break
        case .projection, .shader:
            bounds = kind.bounds(around: bounds)
            spread = nil
            summary.blends = false
            // A flat picture is drawn whole, and has pixels of its own.
            if case .projection = kind { summary.backdrop = Box() }
        case .isolate, .filter: summary.blends = false
        case .blend(let mode):
            summary.blends = true
            summary.erases = mode == .destinationOut
        case .scissor(let box): bounds = bounds.intersection(box)
        case .cutout(let box, _):
            bounds = bounds.intersection(box)
            summary.blends = false
        case .mask(let mask):
            bounds = bounds.intersection(mask.bounds)
            summary.blends = false
        case .blur(let blur):
            widen(by: blur, shadowAlpha: nil)
            summary.blends = false
        case .shadow(let blur, let color, let mode):
            widen(by: blur, shadowAlpha: color.alpha)
            summary.blends = mode != .normal
            summary.erases = mode == .destinationOut
            summary.nestedShadows += 1
        case .backdrop(let blur, _):
            summary.blends = true
            summary.level = summary.level + blur.levelCount + 1
            if !bounds.isEmpty { summary.backdrop = summary.backdrop.union(blur.inputBounds(for: bounds)) }
        }
        summary.erases = summary.erases && summary.blends
    }

    private func widen(by blur: GaussianBlur, shadowAlpha: Double?) {
        let wider: BlurSpread = (spread ?? BlurSpread(core: bounds)).adding(blur, shadowAlpha: shadowAlpha)
        let output: Box = blur.outputBounds(of: bounds).intersection(wider.bounds)
        bounds = shadowAlpha == nil ? output : output.union(bounds)
        spread = wider
        summary.level += blur.levelCount + 1
        summary.backdrop = summary.backdrop.union(blur.outputBounds(of: summary.backdrop))
    }

    private static func spread(of nodes: [RenderNode]) -> BlurSpread? {
        guard nodes.contains(where: { $0.spread != nil }) else { return nil }
        return nodes.reduce(BlurSpread(core: Box())) { $0.union($1.passedSpread) }
    }

    /// A filter may make a faint tail solid.
    private var passedSpread: BlurSpread {
        if case .filter = kind { BlurSpread(core: bounds) } else { spread ?? BlurSpread(core: bounds) }
    }
}

extension [RenderNode] {
    var plannedBounds: Box { reduce(Box()) { $0.union($1.plannedBounds) } }
    var bounds: Box { reduce(Box()) { $0.union($1.bounds) } }
    var hasBlendMode: Bool { contains { $0.summary.blends } }

    /// Whether the nodes are known not to overlap. The test is quadratic, so a long list is assumed to overlap.
    var areDisjoint: Bool {
        count <= 32 && indices.allSatisfy { last in !self[..<last].contains { $0.bounds.overlaps(self[last].bounds) } }
    }
}
