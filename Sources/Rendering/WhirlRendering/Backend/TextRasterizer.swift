import WhirlGeometry
import WhirlGraphics

/// Turns the glyph runs that layout shaped into pixels, during planning.
@MainActor
package protocol TextRasterizer: ContentMeasurer {
    /// - Parameters:
    ///   - size: The em, in pixels.
    ///   - shift: How far to move the glyphs to the right, as a fraction of a pixel.
    func rasterize(_ run: GlyphRun, size: Double, shift: Double) throws(RenderError) -> RasterizedRun
}

/// A glyph run's premultiplied pixels, with a transparent margin all round. They are white unless the font has colours.
package struct RasterizedRun {
    var bitmap: Bitmap
    /// Where the run's origin is, in pixels.
    let origin: Vector

    package init(bitmap: Bitmap, origin: Vector) {
        self.bitmap = bitmap
        self.origin = origin
    }
}
