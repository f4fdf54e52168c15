import CSDL
import WhirlCollections
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Assembles the pixels of a glyph run from images of its glyphs, which it keeps.
///
/// SDL_ttf can be asked only for a character as its font has it. FreeType draws the rest: glyphs that shaping
/// substituted, synthesised styles and colour pictures.
@MainActor
final class GlyphRasterizer {
    private struct Strike: Hashable {
        let file: FontFile
        let synthesis: FontFace.Synthesis
        /// The em, in pixels.
        let size: Double

        /// Small glyphs are drawn four times too wide, so that they can be placed to a quarter of a pixel.
        var oversampling: Int { size < 64 ? 4 : 1 }
    }

    private struct Key: Hashable {
        let strike: Strike
        let id: UInt32
    }

    private let fonts: FontLibrary
    private var sizedFonts: GenerationalCache<Strike, SizedFont> = GenerationalCache(capacity: 16)
    private var masks: GenerationalCache<Key, GlyphImage<UInt8>> = GenerationalCache(capacity: 4 << 20)

    init(fonts: FontLibrary) throws(RenderError) {
        self.fonts = fonts
        guard TTF_Init() == 0 else { throw RenderError("cannot start SDL_ttf: \(String(cString: SDL_GetError()))") }
    }

    func rasterize(_ run: GlyphRun, size: Double, shift: Double) throws(RenderError) -> RasterizedRun {
        guard let font: LoadedFont = fonts.font(in: run.face.file) else {
            throw RenderError("cannot draw text: \(run.face.file.path) cannot be read as a font")
        }
        let glyphs: [(id: UInt32, origin: Vector)] = run.placedGlyphs.map {
            ($0.id, $0.origin * (size / run.attributes.size) + Vector(shift, 0))
        }
        if font.hasColor { return .picture(of: glyphs, in: font, size: size) }
        let strike = Strike(file: run.face.file, synthesis: run.face.traits.synthesis, size: size)
        let images: [GlyphImage<UInt8>] = glyphs.map { id, origin in
            var image: GlyphImage<UInt8> = mask(for: Key(strike: strike, id: id), in: font)
            image.corner &+= SIMD2(Int((origin.x * Double(strike.oversampling)).rounded()), Int(origin.y.rounded()))
            return image
        }
        return .coverage(of: images.filter { !$0.pixels.isEmpty }, oversampling: strike.oversampling)
    }

    private func mask(for key: Key, in font: LoadedFont) -> GlyphImage<UInt8> {
        if let image: GlyphImage<UInt8> = masks.value(for: key) { return image }
        let strike: Strike = key.strike
        let image: GlyphImage<UInt8> =
            if let character: Unicode.Scalar = font.plainCharacters[key.id], strike.synthesis == FontFace.Synthesis(),
                let sized: SizedFont = sizedFont(for: strike)
            {
                sized.coverage(of: character)
            } else {
                font.coverage(
                    of: key.id, size: strike.size, synthesis: strike.synthesis, oversampling: strike.oversampling)
            }
        masks.insert(image, for: key, cost: 200 + image.pixels.count)
        return image
    }

    private func sizedFont(for strike: Strike) -> SizedFont? {
        if let font: SizedFont = sizedFonts.value(for: strike) { return font }
        let font: SizedFont? = SizedFont(strike.file, size: strike.size, oversampling: strike.oversampling)
        if let font { sizedFonts.insert(font, for: strike, cost: 1) }
        return font
    }
}
