import Foundation
import WhirlGeometry
import WhirlGraphics

/// Draws display lists on a `RenderDevice`, into a texture that is called the picture, and shows that in the window.
///
/// This is the second half of a frame, in four stages: planning (`Planner`), tessellation (`MeshCache`), compositing
/// (`Compositor`) and submission (`Submission`). The picture and its plan are kept, and each frame draws only the
/// pixels that its changes can reach.
@MainActor
package final class Renderer {
    /// The longest side of a picture, in pixels.
    package nonisolated static let maximumSide: Int = 8192

    /// Called twenty times a second during a slow frame, which it abandons by returning false. It may call
    /// `present(overlay:)`, but must not draw with this renderer.
    package var whileBusy: (() -> Bool)?

    private let gpu: any RenderDevice
    private let rasterizer: any TextRasterizer
    private let meshes: MeshCache
    private let compositor: Compositor
    private let stillBackground: StillBackground = StillBackground()
    private var warnings: RenderWarnings = RenderWarnings()
    private var textures: TextureCache
    private var texts: TextCache
    private let tileTextures: TileTextureCache
    /// Nil for a renderer that follows its window.
    private var fixedSize: PixelSize?
    private var picture: RenderTarget?
    /// What `picture` shows, unless it must all be drawn again.
    private var kept: (plan: PlannedList, scale: Double, background: RGBA)?
    /// The latest finished picture. During a slow frame it is a copy.
    private var finished: (texture: any Texture, isOpaque: Bool)?
    private var forgetsPicture: Bool = false
    private weak var overlay: Renderer?

    package init(
        device: any RenderDevice, rasterizer: any TextRasterizer,
        coreCount: Int = ProcessInfo.processInfo.activeProcessorCount
    ) {
        gpu = device
        self.rasterizer = rasterizer
        meshes = MeshCache(coreCount: coreCount)
        textures = TextureCache(device: device)
        texts = TextCache(device: device, rasterizer: rasterizer)
        tileTextures = TileTextureCache { [warnings] in
            let renderer = Renderer(device: device, rasterizer: rasterizer, coreCount: 1)
            renderer.warnings = warnings
            return renderer
        }
        compositor = Compositor(layers: LayerPool(device: device))
    }

    /// The device's back end, such as "opengl".
    package var name: String { gpu.name }

    /// OpenGL's renderer string. "llvmpipe" is the CPU, not a GPU.
    package var device: String { gpu.hardware }

    package var size: PixelSize { fixedSize ?? gpu.windowSize }

    /// The memory that layers take, kept ones included.
    package var layerBytes: Int { compositor.layers.byteCount }

    /// Called for the first fault of each kind that keeps part of a picture from being drawn.
    package var onWarning: (String) -> Void {
        get { warnings.handler }
        set { warnings.handler = newValue }
    }

    /// Lets each kind of warning be given once more, as for another scene.
    package func forgetWarnings() {
        warnings.reported = []
        forgetPicture()
    }

    /// Makes the next frame plan and draw everything, with no kept layers. Meshes and textures stay. An overlay
    /// does the same.
    package func forgetPicture() {
        forgetsPicture = true
        overlay?.forgetPicture()
    }

    /// Forgets the picture, every mesh, and every texture of text, images and gradients. Empty buffers and layers stay.
    package func discardCaches() {
        kept = nil
        stillBackground.removeAll()
        meshes.removeAll()
        textures = TextureCache(device: gpu)
        texts = TextCache(device: gpu, rasterizer: rasterizer)
    }

    /// Sets the size of an offscreen renderer's picture. A window's renderer follows its window without this.
    package func resize(to size: PixelSize) throws(RenderError) {
        guard min(size.width, size.height) >= 1, max(size.width, size.height) <= Self.maximumSide else {
            throw RenderError(
                "cannot draw \(size.width)x\(size.height) pixels: each side must be from 1 to \(Self.maximumSide)")
        }
        fixedSize = size
    }

    /// Another renderer on the same device, whose pictures can be presented over this one's.
    package func makeOverlay() -> Renderer {
        let renderer = Renderer(device: gpu, rasterizer: rasterizer, coreCount: 1)
        overlay = renderer
        return renderer
    }

    /// Brings the picture up to date with a display list on `background`, through all four stages.
    /// - Parameter scale: Pixels per point.
    @discardableResult
    package func draw(_ list: DisplayList, scale: Double, background: RGBA) -> RenderStatistics {
        var statistics = RenderStatistics()
        let earlierTextureTime: Duration = textureTime
        let start: ContinuousClock.Instant = .now
        let pulse: Pulse? = whileBusy.map(Pulse.init)
        do throws(RenderError) {
            let picture: RenderTarget = try currentPicture()
            var (nodes, damage): ([RenderNode], Damage) = try update(
                list, scale: scale, background: background, bounds: Box(picture.texture.size), pulse: pulse,
                statistics: &statistics)
            let passes: [RenderPass] = try compose(nodes, damage: &damage, background: background, in: picture)
            meshes.endFrame()
            statistics.tessellationSeconds = (.now - start - (textureTime - earlierTextureTime)) / .seconds(1)
            try submit(passes, drawing: picture, pulse: pulse)
            finished = (picture.texture, background.alpha == 1)
            statistics.count(passes, layers: compositor.layers)
            statistics.redrawnShare = damage.area / Double(picture.texture.size.area)
        } catch {
            statistics.refusal = error
            kept = nil
            stillBackground.removeAll()
            meshes.removeAll()
            compositor.layers.removeAll()
        }
        statistics.submissionSeconds = (.now - start) / .seconds(1) - statistics.tessellationSeconds
        return statistics
    }

    /// Draws a list, in pixels, into a new texture.
    func texture(of list: DisplayList, size: PixelSize) throws(RenderError) -> any Texture {
        try resize(to: size)
        defer { picture = nil }
        if let refusal: RenderError = draw(list, scale: 1, background: .clear).refusal { throw refusal }
        return try currentPicture().texture
    }

    /// Shows the latest finished picture in the window, if there is one, beneath that of an overlay.
    package func present(overlay: Renderer? = nil) {
        guard fixedSize == nil, let texture: any Texture = finished?.texture ?? overlay?.finished?.texture else {
            return
        }
        gpu.present(texture, overlay: overlay?.finished?.texture)
    }

    /// Waits until the GPU has drawn everything submitted.
    package func finish() {
        gpu.finish()
    }

    /// The picture, with straight alpha. As in a window, a hole in an opaque background shows black.
    package func readPixels() throws(RenderError) -> Bitmap {
        guard let (texture, isOpaque) = finished else { throw RenderError("nothing has been drawn") }
        var bitmap: Bitmap = try gpu.read(texture)
        if isOpaque {
            for index in bitmap.pixels.indices { bitmap.pixels[index].w = 255 }
        } else {
            bitmap.unpremultiply()
        }
        return bitmap
    }

    private var textureTime: Duration { textures.workTime + texts.workTime }

    private func currentPicture() throws(RenderError) -> RenderTarget {
        let size: PixelSize = size
        if let picture, picture.texture.size == size { return picture }
        let resized = RenderTarget(texture: try gpu.makeTargetTexture(size: size, isFiltered: false))
        picture = resized
        kept = nil
        return resized
    }

    /// Plans and tessellates what has changed, and finds the pixels that it touches.
    private func update(
        _ list: DisplayList, scale: Double, background: RGBA, bounds: Box, pulse: Pulse?,
        statistics: inout RenderStatistics
    ) throws(RenderError) -> ([RenderNode], Damage) {
        if forgetsPicture || kept?.scale != scale || textures.hasEditedImage { kept = nil }
        if kept == nil {
            textures.stopWatchingImages()
            tileTextures.removeAll()
        }
        forgetsPicture = false
        let planner = Planner(
            meshes: meshes, textures: textures, texts: texts, tileTextures: tileTextures,
            warnings: warnings, scale: scale)
        let context = Planner.Context(
            transform: ProjectionTransform(CGAffineTransform(scaleX: scale, y: scale)), visible: bounds)
        let (plan, changes): Planner.Outcome<PlannedList> = planner.plan(list, in: context, after: kept?.plan)
        if let refusal: RenderError = warnings.refusal.take() { throw refusal }

        let built: [CachedMesh] = try meshes.buildNewMeshes(pulse: pulse)
        for case let error? in built.lazy.map(\.error) {
            warnings.report(
                error == .tooManyPoints ? .tooManyPoints : .tooManyCrossings, "a shape is not drawn: \(error)")
        }
        for node in plan.nodes { try node.resolveMeshes(textures: textures) }
        let summary = RenderNode.Summary(of: plan.nodes)
        guard summary.triangles <= FrameLimits.triangles else { throw FrameLimits.tooManyTriangles }
        statistics.tessellatedPaths = built.count
        statistics.isProvisional = summary.isProvisional

        var damage = Damage()
        if changes == nil || kept?.background != background {
            damage.add(bounds)
            stillBackground.removeAll()
        }
        for change in changes ?? [] { damage.add(change, within: bounds) }
        // A backdrop blur reads the pixels around it as they were before it was drawn, so they too must be drawn again.
        if damage.boxes.contains(where: summary.backdrop.overlaps) { damage.add(summary.backdrop.intersection(bounds)) }
        kept = (plan, scale, background)
        return (plan.nodes, damage)
    }

    private func compose(_ nodes: [RenderNode], damage: inout Damage, background: RGBA, in picture: RenderTarget)
        throws(RenderError) -> [RenderPass]
    {
        picture.reset()
        compositor.layers.beginFrame(in: picture)
        let surface = Surface(renderTarget: picture, offset: .zero, clip: Box(picture.texture.size))
        try stillBackground.draw(nodes, damage: &damage, on: surface, by: compositor) {
            picture.clear($0, to: background)
        }
        return compositor.layers.endFrame()
    }

    /// A slow frame shows a copy of the last picture until it is done.
    private func submit(_ passes: [RenderPass], drawing picture: RenderTarget, pulse: Pulse?) throws(RenderError) {
        guard Submission.mayBeSlow(passes) else {
            for pass in passes { try gpu.submit(pass) }
            return
        }
        if pulse != nil, let (texture, isOpaque) = finished, texture === picture.texture {
            finished = (try copy(of: picture), isOpaque)
        }
        try Submission(device: gpu, pulse: pulse).submit(passes)
    }

    private func copy(of picture: RenderTarget) throws(RenderError) -> any Texture {
        let bounds = Box(picture.texture.size)
        let copy = RenderTarget(texture: try gpu.makeTargetTexture(size: picture.texture.size, isFiltered: false))
        Surface(renderTarget: copy, offset: .zero, clip: bounds).draw(
            Surface(renderTarget: picture, offset: .zero, clip: bounds), blending: .replace)
        if let pass: RenderPass = copy.takePass() { try gpu.submit(pass) }
        return copy.texture
    }
}

extension RenderStatistics {
    fileprivate mutating func count(_ passes: [RenderPass], layers pool: LayerPool) {
        for batch in passes.lazy.flatMap(\.batches) {
            triangles += batch.indices.count / 3
            drawCalls += 1
        }
        layers = pool.drawnCount
        reusedLayers = pool.reusedCount
    }
}
