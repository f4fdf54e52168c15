import WhirlGraphics

/// Draws tiles into textures, with a renderer of its own, and keeps the latest few.
@MainActor
final class TileTextureCache {
    private static let capacity: Int = 8

    private let makeRenderer: () -> Renderer
    private lazy var renderer: Renderer = makeRenderer()
    private var entries: [(tile: DisplayItem, texture: any Texture)] = []

    init(makeRenderer: @escaping () -> Renderer) {
        self.makeRenderer = makeRenderer
    }

    /// - Parameter tile: In the texture's pixels.
    func texture(of tile: DisplayItem, size: PixelSize) throws(RenderError) -> any Texture {
        if let known = entries.last(where: { $0.texture.size == size && $0.tile == tile }) { return known.texture }
        let texture: any Texture = try renderer.texture(of: [tile], size: size)
        entries = entries.suffix(Self.capacity - 1) + [(tile, texture)]
        return texture
    }

    func removeAll() {
        entries = []
    }
}
