import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Draws a display list, in pixels, on a clear background.
package typealias ListRasterizer = @MainActor (DisplayList, PixelSize) throws -> Bitmap

extension SVGTranslator {
    /// Has the renderer draw what SVG cannot express, and embeds that picture.
    /// - Parameter bounds: The part of the page that holds all of it.
    func add(pictureOf content: DisplayItem, within bounds: Box?, in context: Context, to fragment: inout SVGFragment) {
        guard let box: Box = bounds?.intersection(context.visible).roundedOut, !box.isEmpty else { return }
        let density: Double = min(images.density, Double(Renderer.maximumSide) / box.extent)
        let pixels = Box(
            lower: .zero, upper: (box.size * density).rounded(.down).clamped(lowerBound: .one, upperBound: .one * 1e5))
        let toPixels: Affine = Affine(onto: box).inverse.then(Affine(onto: pixels))
        let effects: [Effect] =
            context.recolorings.reversed().map(Effect.recolor)
            + [.projection(context.transform.concatenating(toPixels.projection))]
        let item: DisplayItem = effects.reduce(content) {
            DisplayItem(.group($1, [$0]))
        }
        guard let dataURL: String = images.dataURL(drawing: [item], size: PixelSize(pixels.size)) else { return }
        fragment.append(
            SVGElement("image", ["preserveAspectRatio": "none", "xlink:href": dataURL]).framed(box), bounds: box)
    }
}
