import Foundation
import WhirlGeometry
import WhirlGraphics

/// The render nodes of shapes and images. Each method returns nil where nothing would show.
extension Planner {
    func shape(_ styled: StyledPath, paint: Paint, in context: Context) throws(RenderError) -> RenderNode? {
        if styled.path.hasNonFinitePoint || !styled.pen.isFinite { warnings.reportNotFinite() }
        guard styled.pen.isFinite, let bounds: Box = visibleBounds(of: styled.bounds, in: context),
            let resolvedPaint: ResolvedPaint = try resolvedPaint(
                for: paint, around: styled.bounds, isFill: styled.pen.isFill, in: context)
        else { return nil }
        if !context.showsTriangles, case .color(let color) = resolvedPaint,
            let ellipse = PlacedEllipse(styled, transform: context.transform, color: color)
        {
            return RenderNode(ellipse)
        }
        // A rectangle of whole pixels needs no fringe, and backgrounds are mostly that.
        if styled.pen.isFill, case .color = resolvedPaint, !context.showsTriangles,
            let box: Box = wholePixels(of: styled.path, under: context.transform)?.intersection(bounds.roundedOut)
        {
            return box.isEmpty
                ? nil
                : RenderNode(
                    PlacedMesh(mesh: .unitSquare, placement: Affine(onto: box), resolvedPaint: resolvedPaint),
                    bounds: box)
        }
        return node(styled, resolvedPaint: resolvedPaint, bounds: bounds, in: context)
    }

    func image(_ file: String, size: CGSize, isSmooth: Bool = true, in context: Context) -> RenderNode? {
        let frame = Box(CGRect(origin: .zero, size: size))
        guard !frame.isEmpty, let bounds: Box = visibleBounds(of: frame, in: context) else { return nil }
        return imagePaint(file, size: size, isSmooth: isSmooth, in: context).map {
            node(StyledPath(filling: frame), resolvedPaint: $0, bounds: bounds, in: context)
        }
    }

    func imagePaint(_ file: String, size: CGSize, isSmooth: Bool = true, in context: Context) -> ResolvedPaint? {
        let frame = Box(CGRect(origin: .zero, size: size))
        let nearby = Affine(context.transform, near: frame.center)
        let pixels: Vector = frame.size * Vector(nearby.x.length, nearby.y.length)
        do {
            let texture: any Texture = try textures.image(
                at: file, shownAt: pixels, isSmooth: isSmooth, recolorings: context.recolorings)
            return picture(texture, in: frame, tint: .white, context: context)
        } catch {
            warnings.report(.image(file: file), error.description)
            return nil
        }
    }

    func node(_ styled: StyledPath, resolvedPaint: ResolvedPaint, bounds: Box, in context: Context)
        -> RenderNode
    {
        let (mesh, placement): (CachedMesh, Affine) = meshes.mesh(
            for: styled, transform: context.transform, visible: context.visible)
        let shape = PlacedMesh(
            mesh: mesh, placement: placement, resolvedPaint: resolvedPaint, showsTriangles: context.showsTriangles,
            limit: context.transform.affine.map { Affine($0).apply(to: styled.bounds).outset(by: 2) })
        return RenderNode(shape, bounds: bounds)
    }

    /// The visible pixels that content inside `box`, in the item's coordinates, can touch; nil if there are none.
    func visibleBounds(of box: Box, in context: Context) -> Box? {
        guard box.lower.x <= box.upper.x else { return nil }
        let image: Box? =
            context.transform.affine.map { Affine($0).apply(to: box) }
            ?? context.transform.project(box.rect).map(Box.init)
        // What passes behind the eye, or overflows, may land anywhere.
        guard let image, image.size.isFinite else { return context.visible.isEmpty ? nil : context.visible }
        let bounds: Box = image.outset(by: 1).intersection(context.visible)
        return bounds.isEmpty ? nil : bounds
    }

    func resolvedPaint(for paint: Paint, around box: Box, isFill: Bool, in context: Context) throws(RenderError)
        -> ResolvedPaint?
    {
        switch paint {
        case .color(let color):
            return color.alpha > 0 ? .color(context.recolorings.apply(to: color)) : nil
        case .gradient(let gradient):
            guard
                let (ramp, map): (GradientRamp, TextureMap) = GradientRamp.make(
                    for: gradient, recolorings: context.recolorings, transform: context.transform,
                    magnification: Affine(context.transform, near: box.center).magnification, within: isFill ? box : nil
                )
            else {
                warnings.reportNotFinite()
                return nil
            }
            return .texture(try textures.texture(for: ramp), map, .white)
        case .mesh(let mesh):
            guard !Box(mesh.frame).isEmpty else { return nil }
            let texture: any Texture = try textures.texture(for: mesh, recolorings: context.recolorings)
            return picture(texture, in: Box(mesh.frame), tint: .white, context: context)
        }
    }

    func picture(_ texture: any Texture, in frame: Box, tint: RGBA, context: Context) -> ResolvedPaint {
        let pixels: Double = frame.size.max() * Affine(context.transform, near: frame.center).magnification
        let map = TextureMap(
            .picture, plane: Affine(onto: frame), transform: context.transform, tolerance: 0.1 / pixels)
        return .texture(texture, map, tint)
    }
}
