import WhirlCollections
import WhirlGeometry
import WhirlGraphics

/// Makes the textures and outlines of glyph runs as planning asks for them, and keeps those recently used.
@MainActor
final class TextTextureCache {
    struct Entry {
        let texture: any Texture
        /// The texture's place around the run's origin, in texels.
        let frame: Box
    }

    struct Key: Hashable {
        let run: GlyphRun
        /// The em, in texels.
        let size: Double
        /// How far the glyphs are moved to the right, as a fraction of a texel.
        let shift: Double
        /// Applied to glyphs that have colours of their own.
        let recolorings: [ColorTransform]
    }

    private let device: any RenderDevice
    private let rasterizer: any TextRasterizer
    private var entries: GenerationalCache<Key, Entry> = GenerationalCache(capacity: 4 << 20)
    private var outlines: GenerationalCache<GlyphRun, Path> = GenerationalCache(capacity: 1 << 16)
    /// Roughly the bytes that SDL and the driver keep for any texture, besides its pixels.
    private let overhead: Int = 4096

    /// The time spent making textures, since the renderer last set it to zero.
    var workTime: Duration = .zero

    init(device: any RenderDevice, rasterizer: any TextRasterizer) {
        self.device = device
        self.rasterizer = rasterizer
    }

    func entry(for key: Key) throws(RenderError) -> Entry {
        if let entry: Entry = entries.value(for: key) { return entry }
        let start: ContinuousClock.Instant = .now
        defer { workTime += .now - start }
        var raster: RasterizedRun = try rasterizer.rasterize(key.run, size: key.size, shift: key.shift)
        if !key.recolorings.isEmpty {
            raster.bitmap.unpremultiply()
            raster.bitmap.pixels = raster.bitmap.pixels.map { key.recolorings.apply(to: RGBA($0)).pixel }
            raster.bitmap.premultiply()
        }
        let texture: any Texture = try device.makeTexture(premultiplied: raster.bitmap, isFiltered: true)
        let entry = Entry(texture: texture, frame: Box(texture.size).moved(by: -raster.origin))
        entries.insert(entry, for: key, cost: texture.byteCount + overhead)
        return entry
    }

    /// The same path each time, so that the mesh cache recognises it.
    func outline(of run: GlyphRun) -> Path {
        if let path: Path = outlines.value(for: run) { return path }
        let path: Path = rasterizer.outline(of: run)
        outlines.insert(path, for: run, cost: 10 + path.points.count)
        return path
    }
}
