import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension SVGTranslator {
    /// The attributes of a fill or a stroke.
    struct PaintAttributes {
        var value: String
        var opacity: String?
    }

    /// - Parameter box: The bounds of what is painted, in the item's coordinates.
    /// - Returns: Nil where nothing would show.
    func attributes(for paint: Paint, over box: Box, in context: Context) -> PaintAttributes? {
        switch paint {
        case .color(let color):
            return color.alpha > 0
                ? PaintAttributes(value: context.recolorings.apply(to: color).svg, opacity: color.svgOpacity) : nil
        case .gradient(let gradient):
            let placement = Affine(context.transform, near: box.center)
            let svgGradient = SVGGradient(gradient: gradient, recolorings: context.recolorings, placement: placement)
            guard placement.determinant.isNormal,
                let element: SVGElement = svgGradient.element(
                    covering: context.visible.intersection(placement.apply(to: box)))
            else { return nil }
            return PaintAttributes(value: definitions.url(of: element))
        case .mesh(let mesh):
            return pattern(for: mesh, over: box, in: context).map { PaintAttributes(value: definitions.url(of: $0)) }
        }
    }

    /// SVG has no mesh gradient, so its picture is a pattern, with a margin that keeps the tile's edges out of sight.
    private func pattern(for mesh: MeshPaint, over box: Box, in context: Context) -> SVGElement? {
        let frame = Box(mesh.frame)
        let placement = Affine(context.transform, near: box.center)
        var colors = Bitmap(mesh)
        colors.unpremultiply()
        colors.pixels = colors.pixels.map { context.recolorings.apply(to: RGBA($0)).pixel }
        let side: Int = colors.width
        let margin: Int = 16
        let padded = Bitmap(width: side + 2 * margin, height: side + 2 * margin) { x, y in
            colors[max(0, min(x - margin, side - 1)), max(0, min(y - margin, side - 1))]
        }
        guard !frame.isEmpty, placement.determinant.isNormal, let png: Data = try? padded.pngData() else { return nil }
        let room: Vector = frame.size * Double(margin) / Double(side)
        let tile = Box(lower: frame.lower - room, upper: frame.upper + room)
        let image = SVGElement(
            "image",
            ["preserveAspectRatio": "none", "xlink:href": png.pngDataURL])
        return SVGElement(
            "pattern", ["patternUnits": "userSpaceOnUse", "patternTransform": placement.svg],
            children: [image.framed(tile.moved(by: -tile.lower))]
        )
        .framed(tile)
    }
}
