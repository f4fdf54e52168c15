import CSDL
import WhirlGraphics

/// A font file, open in SDL_ttf at one size, which rasterises single characters.
final class SizedFont {
    private let handle: OpaquePointer

    /// - Parameters:
    ///   - size: The em, in pixels.
    ///   - oversampling: How many columns an image has for each pixel.
    init?(_ file: FontFile, size: Double, oversampling: Int) {
        // SDL_ttf takes a size in whole points. At one dot an inch, a point is 1/72 of a pixel, which allows fractions.
        let points = Int32((size * 72).rounded())
        guard let handle: OpaquePointer = TTF_OpenFontIndexDPI(file.path, points, file.index, UInt32(oversampling), 1)
        else { return nil }
        self.handle = handle
        // Hinting only vertically keeps a glyph's width in proportion to its size.
        TTF_SetFontHinting(handle, TTF_HINTING_LIGHT)
    }

    deinit { TTF_CloseFont(handle) }

    func coverage(of scalar: Unicode.Scalar) -> GlyphImage<UInt8> {
        var left: Int32 = 0
        var right: Int32 = 0
        var bottom: Int32 = 0
        var top: Int32 = 0
        let white = SDL_Color(r: 255, g: 255, b: 255, a: 255)
        guard TTF_GlyphMetrics32(handle, scalar.value, &left, &right, &bottom, &top, nil) == 0, left < right,
            bottom < top,
            let surface: UnsafeMutablePointer<SDL_Surface> = TTF_RenderGlyph32_Blended(handle, scalar.value, white)
        else { return GlyphImage() }
        defer { SDL_FreeSurface(surface) }
        // The surface is a whole line, extended by any ink that is left of the origin or above the ascent.
        let inset = SIMD2(Int(max(0, left)), Int(max(0, TTF_FontAscent(handle) - top)))
        let room: SIMD2<Int> = SIMD2(Int(surface.pointee.w), Int(surface.pointee.h)) &- inset
        let size: SIMD2<Int> = SIMD2(Int(right - left), Int(top - bottom)).clamped(
            lowerBound: .zero, upperBound: pointwiseMax(room, .zero))
        var image = GlyphImage<UInt8>(corner: SIMD2(Int(left), -Int(top)), size: size)
        image.pixels.reserveCapacity(size.x * size.y)
        for y in 0..<size.y {
            let row: UnsafeMutableRawPointer =
                surface.pointee.pixels + (y + inset.y) * Int(surface.pointee.pitch) + 4 * inset.x
            for x in 0..<size.x { image.pixels.append(UInt8(row.load(fromByteOffset: 4 * x, as: UInt32.self) >> 24)) }
        }
        return image
    }
}
