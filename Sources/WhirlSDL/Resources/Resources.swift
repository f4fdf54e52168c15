import CSDL
import Foundation
import WhirlGraphics

/// The bundled fonts and the sizes of images. It needs neither a window nor a GPU.
@MainActor
package final class Resources: ContentMeasurer {
    private struct Face: Hashable {
        var file: FontFile
        var isSlanted: Bool
    }

    private struct Line: Hashable {
        var text: String
        var typeface: Typeface
    }

    private let fontFolder: URL
    private var fonts: [Face: Font] = [:]
    /// Advances in ems. The cost is about the bytes held.
    private var widths: Cache<Line, Double> = Cache(capacity: 1 << 18)

    package init() throws(RenderError) {
        fontFolder = try ResourceFolder.url(ofBundle: "Whirl_WhirlSDL").appendingPathComponent("Fonts")
        for file: FontFile in FontFile.all where !FileManager.default.isReadableFile(atPath: path(of: file)) {
            throw RenderError("the font \(path(of: file)) is missing")
        }
        guard TTF_Init() == 0 else { throw .sdl("cannot start SDL_ttf") }
    }

    package func width(of line: String, in typeface: Typeface) -> Double {
        guard typeface.size > 0, typeface.size.isFinite else { return 0 }
        var key: Line = Line(text: line, typeface: typeface)
        key.typeface.size = 1
        if let width: Double = widths.value(for: key) { return width * typeface.size }
        let width: Double = font(for: line, in: typeface)?.width(of: line) ?? 0
        widths.insert(width, for: key, cost: 100 + line.utf8.count)
        return width * typeface.size
    }

    package func sizeOfImage(atPath path: String) -> CGSize? {
        (try? Bitmap.size(ofPNGAt: path)).map { CGSize(width: $0.width, height: $0.height) }
    }

    /// A line that the design's own font cannot spell is set in Inter, which has the most glyphs.
    func font(for line: String, in typeface: Typeface) -> Font? {
        if let font: Font = font(for: typeface), font.hasGlyphs(for: line) { return font }
        var standard: Typeface = typeface
        standard.design = .standard
        return font(for: standard)
    }

    private func font(for typeface: Typeface) -> Font? {
        let file: FontFile = .nearest(to: typeface)
        let face: Face = Face(file: file, isSlanted: typeface.isItalic && !file.isItalic)
        if fonts[face] == nil {
            fonts[face] = Font(path: path(of: file), magnification: file.magnification, isSlanted: face.isSlanted)
        }
        return fonts[face]
    }

    private func path(of file: FontFile) -> String {
        fontFolder.appendingPathComponent(file.path).path
    }
}
