import CFonts
import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// A font file, open in HarfBuzz for shaping and in FreeType for its glyphs' shapes.
final class LoadedFont {
    /// In pixels, for the picture of a glyph that is made of paints.
    private static let exportedEm: Double = 128

    /// HarfBuzz's font, whose lengths are in the file's own units.
    let shapingFont: OpaquePointer
    let face: FT_Face
    let library: FT_Library
    let unitsPerEm: Double
    let hasColor: Bool
    let paints: COLRTable?
    private let file: FontFile

    init?(_ file: FontFile) {
        var library: FT_Library?
        var face: FT_Face?
        guard FT_Init_FreeType(&library) == 0, let library else { return nil }
        guard FT_New_Face(library, file.path, file.index, &face) == 0, let face else {
            FT_Done_FreeType(library)
            return nil
        }
        self.file = file
        self.library = library
        self.face = face
        let blob: OpaquePointer? = hb_blob_create_from_file(file.path)
        let tables: OpaquePointer? = hb_face_create(blob, UInt32(file.index & 0xFFFF))
        shapingFont = hb_font_create(tables)
        if file.index > 0xFFFF { hb_font_set_var_named_instance(shapingFont, UInt32(file.index >> 16 - 1)) }
        unitsPerEm = Double(hb_face_get_upem(tables))
        paints = COLRTable(face: tables)
        hasColor = paints != nil || hb_ot_color_has_png(tables) != 0 || hb_ot_color_has_layers(tables) != 0
        hb_face_destroy(tables)
        hb_blob_destroy(blob)
    }

    deinit {
        hb_font_destroy(shapingFont)
        FT_Done_FreeType(library)
    }

    /// In ems.
    var metrics: LineMetrics {
        var extents = hb_font_extents_t()
        hb_font_get_h_extents(shapingFont, &extents)
        return LineMetrics(
            ascent: Double(extents.ascender), descent: -Double(extents.descender), leading: Double(extents.line_gap)
        )
        .scaled(by: 1 / unitsPerEm)
    }

    func traits(with synthesis: FontFace.Synthesis) -> FontFace.Traits {
        var traits = FontFace.Traits()
        traits.weight = file.weight
        traits.isItalic = file.isItalic
        traits.synthesis = synthesis
        traits.hasColor = hasColor
        // A font of pictures records no box, so every font gets at least room for an emoji.
        var ink = Box(lower: Vector(0, -1), upper: Vector(1.3, 0.3))
        let box: FT_BBox = face.pointee.bbox
        ink.include(Vector(Double(box.xMin), -Double(box.yMax)) / unitsPerEm)
        ink.include(Vector(Double(box.xMax), -Double(box.yMin)) / unitsPerEm)
        traits.bounds = ink.scaled(by: Vector(synthesis.stretch, 1))
            .outset(by: Vector(synthesis.slant * ink.size.y, 0) + abs(synthesis.emboldening))
        return traits
    }

    /// The glyph that a character maps to, before shaping.
    func glyph(for scalar: Unicode.Scalar) -> UInt32? {
        var id: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(shapingFont, scalar.value, &id) != 0 ? id : nil
    }

    /// By glyph, the characters before Hebrew, apart from the combining marks. SDL_ttf draws a character and not a glyph,
    /// and its own shaping leaves one of these alone.
    private(set) lazy var plainCharacters: [UInt32: Unicode.Scalar] = Dictionary(
        [0x21..<0x7F, 0xAE..<0x300, 0x370..<0x483].joined().compactMap { (value: UInt32) in Unicode.Scalar(value) }
            .compactMap { scalar in glyph(for: scalar).map { ($0, scalar) } }
    ) { first, _ in first }

    /// Control characters count as present, since they are set as spaces.
    func has(_ scalars: [Unicode.Scalar]) -> Bool { scalars.allSatisfy { glyph(for: $0.printable) != nil } }

    /// The PNG data of a glyph that is a picture, and its frame in ems.
    func picture(of id: UInt32) -> (png: Data, frame: Box)? {
        if let painted: GlyphImage<Bitmap.Pixel> = COLRPainter.image(of: id, in: self, size: Self.exportedEm) {
            var bitmap = Bitmap(width: painted.size.x, height: painted.size.y, pixels: painted.pixels)
            bitmap.unpremultiply()
            return (try? bitmap.pngData()).map { ($0, painted.box.scaled(by: Vector(repeating: 1 / Self.exportedEm))) }
        }
        let blob: OpaquePointer? = hb_ot_color_glyph_reference_png(shapingFont, id)
        defer { hb_blob_destroy(blob) }
        var count: UInt32 = 0
        var extents = hb_glyph_extents_t()
        guard let bytes: UnsafePointer<CChar> = hb_blob_get_data(blob, &count), count > 0,
            hb_font_get_glyph_extents(shapingFont, id, &extents) != 0
        else { return nil }
        let corner: Vector = Vector(Double(extents.x_bearing), -Double(extents.y_bearing)) / unitsPerEm
        let size: Vector = Vector(Double(extents.width), -Double(extents.height)) / unitsPerEm
        return (Data(bytes: bytes, count: Int(count)), Box(lower: corner, upper: corner + size))
    }
}

extension Unicode.Scalar {
    /// The scalar itself, or a space for a control character.
    var printable: Unicode.Scalar { value < 0x20 || (0x7F..<0xA0).contains(value) ? " " : self }
}
