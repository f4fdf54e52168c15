/// A shader as an effect on a picture, for views and for a canvas.
struct ShaderFilter {
    var shader: ResolvedShader
    let usage: MetalFunction.Kind
    /// How far the shaded area reaches beyond the picture.
    let outset: CGSize

    @MainActor
    func apply(to picture: DisplayList, measurer: any ContentMeasurer) -> DisplayItem.Content {
        let extent: Box = picture.extent { $0.shadedBox(measurer: measurer) }
        guard !extent.isEmpty else { return .stack() }
        let reach: Vector = Vector(outset.width, outset.height).clamped(lowerBound: .zero, upperBound: .one * 1e5)
        let area = Box(lower: extent.lower - reach, upper: extent.upper + reach)
        return .group(shader.effect(as: usage, over: area.rect), picture)
    }
}

extension GlyphRun {
    /// The line's box, with any ink that overhangs it. A run's own bounds have room for the font's widest glyph, which
    /// would show under a shader that colours clear pixels.
    @MainActor
    fileprivate func shadedBox(measurer: any ContentMeasurer) -> Box {
        guard !face.traits.hasColor else { return bounds }
        let line = Box(
            lower: Vector(attributes.start, -0.95 * attributes.size),
            upper: Vector(attributes.start + width, 0.24 * attributes.size))
        return line.union(measurer.outline(of: self).controlBox)
    }
}
