import Foundation
import WhirlCollections
import WhirlGeometry
import WhirlGraphics
import WhirlTessellation

/// Makes the textures of images and gradients as planning asks for them, and keeps those recently used.
@MainActor
final class TextureCache {
    struct Image {
        let texture: any Texture
        let isOpaque: Bool
        /// In the unit square. Outside it the image is transparent.
        let hull: Path
    }

    private struct ImageKey: Hashable {
        var file: FileVersion
        var halvings: Int
        var isSmooth: Bool
    }

    private struct MeshKey: Hashable {
        var columns: Int
        var vertices: [MeshPaint.Vertex]
    }

    /// A path with its modification time, so that an edited image is read again.
    private struct FileVersion: Hashable {
        var path: String
        var modified: SIMD2<Int>

        init(path: String) {
            var status = stat()
            stat(path, &status)
            self.path = path
            modified = SIMD2(status.st_mtim.tv_sec, status.st_mtim.tv_nsec)
        }
    }

    private let device: any RenderDevice
    private var ramps: GenerationalCache<GradientRamp, any Texture> = GenerationalCache(capacity: 4 << 20)
    private var meshes: GenerationalCache<MeshKey, any Texture> = GenerationalCache(capacity: 2 << 20)
    private var images: GenerationalCache<ImageKey, Image> = GenerationalCache(capacity: 64 << 20)
    private var files: GenerationalCache<FileVersion, Bitmap> = GenerationalCache(capacity: 64 << 20)
    /// Roughly the bytes that SDL and the driver keep for any texture, besides its pixels.
    private let overhead: Int = 4096
    /// The image files that have been asked for, which a kept node may still show.
    private var watched: Set<FileVersion> = []

    /// The time spent making textures so far.
    private(set) var workTime: Duration = .zero

    init(device: any RenderDevice) {
        self.device = device
    }

    func texture(for ramp: GradientRamp) throws(RenderError) -> any Texture {
        if let texture: any Texture = ramps.value(for: ramp) { return texture }
        let start: ContinuousClock.Instant = .now
        defer { workTime += .now - start }
        let texture: any Texture = try device.makeTexture(premultiplied: ramp.bitmap, isFiltered: ramp.needsFiltering)
        ramps.insert(texture, for: ramp, cost: texture.byteCount + overhead)
        return texture
    }

    func texture(for mesh: MeshPaint) throws(RenderError) -> any Texture {
        let key = MeshKey(columns: mesh.columns, vertices: mesh.vertices)
        if let texture: any Texture = meshes.value(for: key) { return texture }
        let texture: any Texture = try device.makeTexture(
            premultiplied: Bitmap(mesh), isFiltered: true)
        meshes.insert(
            texture, for: key, cost: texture.byteCount + MemoryLayout<MeshPaint.Vertex>.stride * key.vertices.count)
        return texture
    }

    /// The mipmap level of an image for showing it at `size` pixels: halved until bilinear filtering skips no texel.
    func image(at path: String, shownAt size: Vector, isSmooth: Bool = true) throws(RenderError) -> Image {
        let file = FileVersion(path: path)
        watched.insert(file)
        var bitmap: Bitmap = try bitmap(of: file)
        let excess: Double = (Vector(Double(bitmap.width), Double(bitmap.height)) / size).min()
        let halvings: Int = isSmooth && excess > 2 ? Int(min(log2(excess).rounded(.up) - 1, 13)) : 0
        let key = ImageKey(file: file, halvings: halvings, isSmooth: isSmooth)
        if let image: Image = images.value(for: key) { return image }
        let isOpaque: Bool = bitmap.pixels.allSatisfy { $0.w == 255 }
        if !isOpaque { bitmap.premultiply() }
        for _ in 0..<halvings { bitmap = bitmap.halved() }
        let texture: any Texture = try device.makeTexture(premultiplied: bitmap, isFiltered: isSmooth)
        var hull = Path()
        hull.addLines(bitmap.hull.map { CGPoint($0) })
        hull.closeSubpath()
        let image = Image(texture: texture, isOpaque: isOpaque, hull: hull)
        images.insert(image, for: key, cost: texture.byteCount + overhead)
        return image
    }

    /// Whether an image's file has changed since it was asked for.
    var hasEditedImage: Bool { watched.contains { $0 != FileVersion(path: $0.path) } }

    /// Watches the images in a list that another renderer draws.
    func watchImages(in list: DisplayList) {
        for item in list {
            if case .image(let file, _, _) = item.content { watched.insert(FileVersion(path: file)) }
            if case .group(.mask(let stencil), _) = item.content { watchImages(in: stencil) }
            if case .group(.shader(let shader), _) = item.content {
                for case .image(let artwork) in shader.arguments { watchImages(in: artwork.items) }
            }
            watchImages(in: item.children)
        }
    }

    func stopWatchingImages() {
        watched = []
    }

    /// A coverage mask as white, and the pixels that it covers; nil if there are none.
    func texture(ofCoverageIn mesh: CachedMesh) throws(RenderError) -> (any Texture, Box)? {
        guard let mask: CoverageMask = mesh.coverage, !mask.bounds.isEmpty else { return nil }
        let size = PixelSize(mask.bounds.size)
        let texture: any Texture =
            if let known: any Texture = mesh.coverageTexture {
                known
            } else {
                try device.makeTexture(
                    premultiplied: Bitmap(
                        width: size.width, height: size.height, pixels: mask.levels.map(Bitmap.Pixel.init(repeating:))),
                    isFiltered: false)
            }
        mesh.coverageTexture = texture
        return (texture, mask.bounds)
    }

    private func bitmap(of file: FileVersion) throws(RenderError) -> Bitmap {
        if let bitmap: Bitmap = files.value(for: file) { return bitmap }
        let bitmap: Bitmap = try ImageFile(path: file.path).bitmap()
        files.insert(bitmap, for: file, cost: 4 * bitmap.pixels.count + overhead)
        return bitmap
    }
}

extension RGBA {
    package init(_ pixel: Bitmap.Pixel) {
        let unit = SIMD4<Double>(pixel) / 255
        self.init(red: unit.x, green: unit.y, blue: unit.z, alpha: unit.w)
    }

    package var pixel: Bitmap.Pixel { PremultipliedColor(SIMD4(red, green, blue, alpha) * 255).pixel }
}
