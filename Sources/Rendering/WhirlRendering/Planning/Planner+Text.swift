import Foundation
import WhirlGeometry
import WhirlGraphics

extension Planner {
    /// The largest em, in pixels, that is drawn from a texture. Larger glyphs are filled as paths.
    private static let largestGlyph: Double = 160
    /// The same for colour glyphs, which are magnified beyond it. It is the em of Noto Color Emoji's pictures.
    private static let largestColorGlyph: Double = 109
    /// The widest texture of a run, in pixels.
    private static let widestRun: Double = 8000

    /// The render node of a glyph run, or nil where nothing would show.
    func text(_ run: GlyphRun, paint: Paint, in context: Context) throws(RenderError) -> RenderNode? {
        guard !run.glyphs.isEmpty, visibleBounds(of: run.bounds, in: context) != nil else { return nil }
        let em: Double = run.attributes.size
        let hasColor: Bool = run.face.traits.hasColor
        let nearby = Affine(context.transform, near: run.bounds.center)
        let shown: Double = em * nearby.magnification
        let largest: Double = min(
            hasColor ? Self.largestColorGlyph : Self.largestGlyph, Self.widestRun * em / run.bounds.extent)
        guard shown >= 0.5 else { return nil }
        guard shown <= largest || hasColor else {
            return try shape(
                StyledPath(path: textTextures.outline(of: run), pen: .fill(FillStyle())), paint: paint, in: context)
        }

        // Upright text at the picture's own scale is rasterised pixel for pixel, to a quarter of a pixel along the
        // line. Other text is filtered from a larger texture, whose size goes in quarter octaves so that a zoom does
        // not rasterise it again in every frame.
        let isUpright: Bool =
            run.attributes.snapsToPixels && context.transform.isAffine && shown <= largest
            && nearby.x == Vector(scale, 0) && nearby.y == Vector(0, scale)
        let size: Double = isUpright ? shown : min(largest, exp2((4 * log2(shown + min(shown, 64))).rounded(.down) / 4))
        let quantized: Double = (nearby.origin.x * 4).rounded() / 4
        let pixel = Vector(quantized.rounded(.down), nearby.origin.y.rounded())
        guard size >= 1, pixel.isFinite else { return nil }
        let entry: TextTextureCache.Entry = try textTextures.entry(
            for: TextTextureCache.Key(
                run: run, size: size, shift: isUpright ? quantized - pixel.x : 0,
                recolorings: hasColor ? context.recolorings : []))
        let frame: Box = entry.frame.moved(by: isUpright ? pixel - nearby.origin : .zero).scaled(
            by: Vector(repeating: em / size))
        guard let bounds: Box = visibleBounds(of: frame, in: context) else { return nil }

        func lettering(_ color: RGBA) -> RenderNode {
            let resolvedPaint: ResolvedPaint = picture(entry.texture, in: frame, tint: color, context: context)
            guard context.transform.isAffine else {
                return node(StyledPath(filling: frame), resolvedPaint: resolvedPaint, bounds: bounds, in: context)
            }
            let shape = PlacedMesh(
                mesh: .unitSquare, placement: Affine(onto: frame).then(nearby), resolvedPaint: resolvedPaint)
            return RenderNode(shape, bounds: bounds)
        }
        if hasColor { return lettering(RGBA.white.faded(by: paint.colorGlyphOpacity)) }
        return try resolvedPaint(for: paint, around: frame, isFill: false, in: context).map { resolvedPaint in
            if case .color(let color) = resolvedPaint {
                lettering(color)
            } else {
                RenderNode(resolvedPaint, through: lettering(.white))
            }
        }
    }
}
