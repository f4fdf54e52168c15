import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// A display list as an SVG document, made from its paths and not from their triangles.
@MainActor
package struct SVGDocument {
    package let text: String
    /// Why each image that is left out cannot be read.
    package let warnings: [String]

    /// - Parameters:
    ///   - frame: The part of the list to keep, in points. What lies wholly outside is left out of the file.
    ///   - background: With `.clear`, the file has no rectangle that a plotter would trace.
    ///   - width: The document's width. If nil, a point is `scale` pixels.
    ///   - rasterizer: Draws shaders, and blurs in perspective, with at least two pixels to a point.
    package init(
        _ list: DisplayList, frame: CGRect, background: RGBA, width: PhysicalLength? = nil, scale: Double = 1,
        comment: String? = nil, measurer: any ContentMeasurer, rasterizer: ListRasterizer? = nil
    ) throws(ExportError) {
        let paper = try SVGPage(size: frame.size, width: width, scale: scale, comment: comment)
        let page: Box = paper.box
        let translator = SVGTranslator(measurer: measurer)
        translator.images.density = max(2, scale)
        if let rasterizer { translator.images.rasterizer = rasterizer }
        var fragment = SVGFragment()
        if background.alpha > 0 {
            let backdrop = SVGElement("rect", ["fill": background.svg, "fill-opacity": background.svgOpacity])
            fragment.append(backdrop.framed(page), bounds: page)
            fragment.hasBackground = background.alpha == 1
        }
        let corner = Affine(origin: -Vector(frame.minX, frame.minY))
        translator.add(list, in: SVGTranslator.Context(transform: corner.projection, visible: page), to: &fragment)
        if let failure: any Error = translator.images.failure { throw ExportError("\(failure)") }
        if background.alpha == 1, fragment.hasHoles {
            // A hole in an opaque background shows black, as it does in the window.
            fragment.elements =
                [SVGElement("rect", ["fill": "#000000"]).framed(page)]
                + fragment.grouped(["style": "isolation:isolate"]).elements
        }

        text = paper.root(children: fragment.elements, sharing: translator.definitions).document
        warnings = translator.images.warnings
    }

    package var data: Data { Data(text.utf8) }
}
