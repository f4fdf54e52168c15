import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Draws a display list, in pixels, on a clear background.
package typealias ListRasterizer = @MainActor (DisplayList, PixelSize) throws -> Bitmap

extension SVGTranslator {
    /// SVG cannot run a shader, so its group is drawn and embedded as a picture.
    func add(_ list: DisplayList, shadedBy shader: ShaderEffect, in context: Context, to fragment: inout SVGFragment) {
        guard let box: Box = context.place(Box(shader.area))?.intersection(context.visible).roundedOut else { return }
        let density: Double = min(images.density, Double(Renderer.maximumSide) / box.extent)
        let pixels = Box(
            lower: .zero, upper: (box.size * density).rounded(.down).clamped(lowerBound: .one, upperBound: .one * 1e5))
        let toPixels: Affine = Affine(onto: box).inverse.then(Affine(onto: pixels))
        let effects: [Effect] =
            context.recolorings.reversed().map(Effect.recolor)
            + [.projection(context.transform.concatenating(toPixels.projection))]
        let item: DisplayItem = effects.reduce(DisplayItem(.group(.shader(shader), list))) {
            DisplayItem(.group($1, [$0]))
        }
        guard let dataURL: String = images.dataURL(drawing: [item], size: PixelSize(pixels.size)) else { return }
        fragment.append(
            SVGElement("image", ["preserveAspectRatio": "none", "xlink:href": dataURL]).framed(box), bounds: box)
    }
}
