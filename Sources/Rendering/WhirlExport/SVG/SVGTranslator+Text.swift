import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension SVGTranslator {
    /// A run stays text if a viewer can set the same glyphs from its string. Otherwise it becomes outlines or pictures,
    /// labelled with the string.
    func text(_ run: GlyphRun, _ paint: Paint, in context: Context, to fragment: inout SVGFragment) {
        guard !run.glyphs.isEmpty, let bounds: Box = context.place(run.bounds) else { return }
        let pictures: [(png: Data, frame: Box)] = run.face.traits.hasColor ? measurer.pictures(in: run) : []
        if !pictures.isEmpty {
            let images = SVGFragment(
                elements: pictures.map { image(of: $0.png, in: $0.frame, context: context) }, bounds: bounds)
            let opacity: Double = paint.colorGlyphOpacity
            var group: SVGFragment = images.grouped([
                "aria-label": run.string, "opacity": opacity < 1 ? opacity.svg : nil,
            ])
            if !context.recolorings.isEmpty {
                group = filter(group, by: context.recolorings.reversed().map(Self.matrix))
            }
            fragment.append(group)
        } else if let families: String = run.face.cssFamilies, context.transform.isAffine, run.followsFromString {
            if let element: SVGElement = textElement(run, families: families, paint: paint, in: context) {
                fragment.append(element, bounds: bounds)
            }
        } else {
            let outlines = DisplayItem(.fill(measurer.outline(of: run), FillStyle(), paint))
            fragment.append(self.fragment(of: [outlines], in: context).grouped(["aria-label": run.string]))
        }
    }

    private func textElement(_ run: GlyphRun, families: String, paint: Paint, in context: Context) -> SVGElement? {
        let placement = Affine(context.transform, near: run.bounds.center)
        let local = Context(transform: ProjectionTransform(), visible: run.bounds, recolorings: context.recolorings)
        guard placement.determinant.isNormal,
            let fill: PaintAttributes = attributes(for: paint, over: run.bounds, in: local)
        else { return nil }
        let traits: FontFace.Traits = run.face.traits
        let setting: GlyphRun.Attributes = run.attributes
        var element = SVGElement(
            "text",
            [
                "transform": placement.svg, "x": setting.start == 0 ? nil : setting.start.svg, "fill": fill.value,
                "fill-opacity": fill.opacity, "font-family": families, "font-size": setting.size.preciseSVG,
                "font-weight": traits.weight == 400 ? nil : "\(traits.weight)",
                "font-style": traits.isItalic ? "italic" : nil,
                "letter-spacing": setting.letterSpacing == 0 ? nil : setting.letterSpacing.svg,
                "style": "font-variant:no-contextual" + (setting.hasMonospacedDigits ? " tabular-nums" : ""),
                // If the font is not installed, `textLength` fits the fallback font into the same width.
                "textLength": run.width > 0 ? run.width.svg : nil, "xml:space": "preserve",
            ])
        // Directional marks keep the punctuation at the ends of a right-to-left run on the side where it was set.
        element.text = setting.isRightToLeft ? "\u{200F}\(run.string)\u{200F}" : run.string
        return element
    }

    private func image(of png: Data, in frame: Box, context: Context) -> SVGElement {
        let source = SVGElement("image", ["xlink:href": png.pngDataURL])
        // Some viewers rasterise an image at its own size before they transform it.
        let natural = Box(lower: .zero, upper: frame.size * (128 / frame.size.y))
        var element: SVGElement = definitions.use(source.framed(natural))
        let placement = Affine(context.transform, near: frame.center)
        element["transform"] = Affine(onto: natural).inverse.then(Affine(onto: frame)).then(placement).svg
        return element
    }
}

extension GlyphRun {
    /// False for a slice of a script such as Arabic, whose glyphs depend on their neighbours.
    fileprivate var followsFromString: Bool { !attributes.isSlice || string.utf8.allSatisfy { $0 < 0x80 } }
}
