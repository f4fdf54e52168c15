import Foundation
import Testing
import WhirlGraphics
import WhirlRendering

/// A COLRv1 font with a glyph for each kind of paint, against the picture that Skia drew of it.
@MainActor
struct ColorFontTests {
    let folder = URL(filePath: #filePath).appending(path: "../ColorFont").standardized

    func line(glyphCount: Int) throws -> DisplayItem {
        var typeface = Typeface(size: 40)
        typeface.family = try SharedRenderer.assets.get().fontFamily(named: "Paints", in: [folder])
        return try text((0..<glyphCount).map { String(Unicode.Scalar(0xE000 + $0)!) }.joined(), typeface).moved(0, 40)
    }

    @Test func everyPaintIsDrawnAsSkiaDrawsIt() throws {
        let theirs = try ImageFile(path: folder.appending(path: "paints.png").path).bitmap()
        let count = theirs.width / 40
        let ours = try Picture([line(glyphCount: count)], width: theirs.width, height: 40, background: .white).bitmap
        for index in 0..<count {
            let cell = CGRect(x: 40 * index, y: 0, width: 40, height: 40)
            let errors = zip(ours.cropped(to: cell).pixels, theirs.cropped(to: cell).pixels).map {
                (pointwiseMax($0, $1) &- pointwiseMin($0, $1)).max()
            }
            // The edges are anti-aliased in different ways.
            #expect(
                errors.allSatisfy { $0 <= 16 } && errors.reduce(0) { $0 + Int($1) } < errors.count, "glyph \(index)")
        }
    }

    @Test func aGlyphHasAPictureForAnSVG() throws {
        guard case .text(let run, _) = try line(glyphCount: 1).children[0].content else { throw RenderError("no run") }
        let pictures = try SharedRenderer.assets.get().pictures(in: run)
        // The square and the wedge together span 0.1 to 0.9 em each way.
        let frame = try #require(pictures.first).frame
        #expect((frame.lower - [4, -36]).length < 0.5 && (frame.upper - [36, -4]).length < 0.5)
    }
}
