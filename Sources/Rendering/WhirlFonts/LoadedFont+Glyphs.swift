import CFonts
import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// The pixels of one glyph.
struct GlyphImage<Pixel> {
    /// From the glyph's origin to the image's top left corner, with y down.
    var corner: SIMD2<Int> = .zero
    var size: SIMD2<Int> = .zero
    var pixels: [Pixel] = []

    var box: Box { Box(lower: Vector(corner), upper: Vector(corner &+ size)) }
}

/// What FreeType makes of glyphs: outlines, coverage and colour pictures.
extension LoadedFont {
    func outline(of run: GlyphRun) -> Path {
        let em: Double = 1024
        var path = Path()
        for (id, origin) in run.placedGlyphs
        where load(id, size: em, synthesis: run.face.traits.synthesis, isHinted: false) {
            let scale: Double = run.attributes.size / em / 64
            path.addPath(
                loadedOutline, transform: CGAffineTransform(a: scale, b: 0, c: 0, d: -scale, tx: origin.x, ty: origin.y)
            )
        }
        return path
    }

    /// - Parameters:
    ///   - size: The em, in pixels.
    ///   - oversampling: How many columns the image has for each pixel.
    func coverage(of id: UInt32, size: Double, synthesis: FontFace.Synthesis, oversampling: Int) -> GlyphImage<UInt8> {
        guard load(id, size: size, synthesis: synthesis, isHinted: synthesis.emboldening == 0) else {
            return GlyphImage()
        }
        transformLoadedOutline(xx: Double(oversampling), xy: 0, yy: 1)
        guard FT_Render_Glyph(face.pointee.glyph, FT_RENDER_MODE_NORMAL) == 0 else { return GlyphImage() }
        return loadedImage { row, x in row[x] }
    }

    /// - Parameter placement: From the font's units to pixels, with y down.
    /// - Returns: An empty image if the glyph would reach outside `room`.
    func coverage(of id: UInt32, placement: Affine, within room: Box) -> GlyphImage<UInt8> {
        guard FT_Load_Glyph(face, id, FT_Int32(FT_LOAD_NO_SCALE)) == 0 else { return GlyphImage() }
        let outline: FT_Outline = face.pointee.glyph.pointee.outline
        for index in 0..<Int(outline.n_points) {
            let pixel: Vector = placement.apply(to: Vector(CGPoint(outline.points + index)))
            guard room.contains(pixel) else { return GlyphImage() }
            outline.points[index] = FT_Vector(x: Int((64 * pixel.x).rounded()), y: Int((-64 * pixel.y).rounded()))
        }
        guard FT_Render_Glyph(face.pointee.glyph, FT_RENDER_MODE_NORMAL) == 0 else { return GlyphImage() }
        return loadedImage { row, x in row[x] }
    }

    /// A premultiplied picture, and the em in its pixels. A font of pictures gives its largest, whatever the size.
    func colorImage(of id: UInt32, size: Double) -> (image: GlyphImage<Bitmap.Pixel>, em: Double) {
        if let painted: GlyphImage<Bitmap.Pixel> = COLRPainter.image(of: id, in: self, size: size) {
            return (painted, size)
        }
        let strikes = UnsafeBufferPointer(start: face.pointee.available_sizes, count: Int(face.pointee.num_fixed_sizes))
        var em: Double = size
        if let largest: Int = strikes.indices.max(by: { strikes[$0].y_ppem < strikes[$1].y_ppem }) {
            FT_Select_Size(face, FT_Int(largest))
            em = Double(strikes[largest].y_ppem) / 64
        } else {
            FT_Set_Char_Size(face, 0, Int(size * 64), 72, 72)
        }
        guard FT_Load_Glyph(face, id, FT_Int32(FT_LOAD_COLOR | FT_LOAD_RENDER)) == 0 else { return (GlyphImage(), em) }
        switch UInt32(face.pointee.glyph.pointee.bitmap.pixel_mode) {
        case FT_PIXEL_MODE_BGRA.rawValue:
            return (
                loadedImage { row, x in Bitmap.Pixel(row[4 * x + 2], row[4 * x + 1], row[4 * x], row[4 * x + 3]) }, em
            )
        case FT_PIXEL_MODE_GRAY.rawValue: return (loadedImage { row, x in Bitmap.Pixel(0, 0, 0, row[x]) }, em)
        default: return (GlyphImage(), em)
        }
    }

    /// Puts a glyph's outline in FreeType's slot, in 64ths of a pixel with y up.
    private func load(_ id: UInt32, size: Double, synthesis: FontFace.Synthesis, isHinted: Bool) -> Bool {
        let flags: FT_Int32 =
            FT_Int32(FT_LOAD_NO_BITMAP) | (isHinted ? FTLoadTargetLight : FT_Int32(FT_LOAD_NO_HINTING))
        guard FT_Set_Char_Size(face, 0, Int(size * 64), 72, 72) == 0, FT_Load_Glyph(face, id, flags) == 0,
            face.pointee.glyph.pointee.format == FT_GLYPH_FORMAT_OUTLINE
        else { return false }
        FT_Outline_Embolden(&face.pointee.glyph.pointee.outline, Int((synthesis.emboldening * size * 64).rounded()))
        // Emboldening also makes a glyph taller, so capitals, which are about 0.7 em tall, are scaled back.
        transformLoadedOutline(xx: synthesis.stretch, xy: synthesis.slant, yy: 0.7 / (0.7 + synthesis.emboldening))
        return true
    }

    private func transformLoadedOutline(xx: Double, xy: Double, yy: Double) {
        var matrix = FT_Matrix(xx: Int(xx * 65536), xy: Int(xy * 65536), yx: 0, yy: Int(yy * 65536))
        FT_Outline_Transform(&face.pointee.glyph.pointee.outline, &matrix)
    }

    private func loadedImage<Pixel>(pixel: (_ row: UnsafePointer<UInt8>, _ x: Int) -> Pixel) -> GlyphImage<Pixel> {
        let slot: FT_GlyphSlotRec = face.pointee.glyph.pointee
        var image = GlyphImage<Pixel>(
            corner: SIMD2(Int(slot.bitmap_left), -Int(slot.bitmap_top)),
            size: SIMD2(Int(slot.bitmap.width), Int(slot.bitmap.rows)))
        image.pixels.reserveCapacity(image.size.x * image.size.y)
        for y in 0..<image.size.y {
            for x in 0..<image.size.x { image.pixels.append(pixel(slot.bitmap.buffer + y * Int(slot.bitmap.pitch), x)) }
        }
        return image
    }

    private var loadedOutline: Path {
        var steps = FT_Outline_Funcs()
        steps.move_to = { end, path in
            Path.edit(at: path) {
                if !$0.isEmpty { $0.closeSubpath() }
                $0.move(to: CGPoint(end))
            }
        }
        steps.line_to = { end, path in Path.edit(at: path) { $0.addLine(to: CGPoint(end)) } }
        steps.conic_to = { control, end, path in
            Path.edit(at: path) { $0.addQuadCurve(to: CGPoint(end), control: CGPoint(control)) }
        }
        steps.cubic_to = { first, second, end, path in
            Path.edit(at: path) { $0.addCurve(to: CGPoint(end), control1: CGPoint(first), control2: CGPoint(second)) }
        }
        var path = Path()
        _ = withUnsafeMutablePointer(to: &path) {
            FT_Outline_Decompose(&face.pointee.glyph.pointee.outline, &steps, $0)
        }
        if !path.isEmpty { path.closeSubpath() }
        return path
    }
}

extension Path {
    /// Changes the path that a C callback is given as its context, and returns FreeType's code for success.
    fileprivate static func edit(at address: UnsafeMutableRawPointer?, _ change: (inout Path) -> Void) -> Int32 {
        if let address { change(&address.assumingMemoryBound(to: Path.self).pointee) }
        return 0
    }
}

extension CGPoint {
    fileprivate init(_ vector: UnsafePointer<FT_Vector>?) {
        self.init(x: vector?.pointee.x ?? 0, y: vector?.pointee.y ?? 0)
    }
}
