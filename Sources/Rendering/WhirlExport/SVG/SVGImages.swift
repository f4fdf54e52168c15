import WhirlGraphics
import WhirlRendering

/// The pictures that a document embeds: image files, each read once, and what only a renderer can draw.
@MainActor
final class SVGImages {
    typealias Picture = (size: PixelSize, dataURL: String)

    /// One for each file that cannot be read.
    private(set) var warnings: [String] = []
    private var pictures: [String: Picture?] = [:]

    /// Why something could not be drawn.
    private(set) var failure: (any Error)?
    var rasterizer: ListRasterizer = { _, _ in throw RenderError("this drawing needs a renderer") }
    /// The pixels of a drawn picture to one of the page's points.
    var density: Double = 2

    func dataURL(drawing list: DisplayList, size: PixelSize) -> String? {
        do {
            return try rasterizer(list, size).pngData().pngDataURL
        } catch {
            failure = error
            return nil
        }
    }

    func picture(inFile path: String) -> Picture? {
        if let known: Picture? = pictures[path] { return known }
        var picture: Picture?
        do {
            let file = try ImageFile(path: path)
            picture = (file.size, try file.dataURL())
        } catch {
            warnings.append(error.description)
        }
        pictures[path] = .some(picture)
        return picture
    }
}
