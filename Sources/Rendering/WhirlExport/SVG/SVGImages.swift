import WhirlRendering

/// The image files that a document embeds, each read once.
final class SVGImages {
    typealias Picture = (size: PixelSize, dataURL: String)

    /// One for each file that cannot be read.
    private(set) var warnings: [String] = []
    private var pictures: [String: Picture?] = [:]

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
