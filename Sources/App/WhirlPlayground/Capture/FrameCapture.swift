import WhirlExport
import WhirlFonts
import WhirlRendering
import WhirlSDL

/// Captures a player's current frame for export, as a bitmap from an offscreen renderer or as SVG. The region is fixed
/// at the start, so all the frames of a movie have one size.
@MainActor
package final class FrameCapture {
    private let player: Player
    private let options: CaptureOptions
    private let assets: AssetLibrary
    private let composer: FrameComposer
    private var renderer: Renderer?

    /// To be cropped, the player's current frame must have its accessibility elements.
    package init(on player: Player, options: CaptureOptions, assets: AssetLibrary) throws(UsageError) {
        self.player = player
        self.options = options
        self.assets = assets
        composer = try FrameComposer(player: player, options: options, measurer: assets)
    }

    /// - Returns: the path that was written.
    @discardableResult
    package func writeStill(to file: ExportDestination) throws -> String {
        guard file.format == .svg else { return try file.write(bitmap().pngData()) }
        let svg = try SVGDocument(
            composer.displayList, frame: composer.region, background: composer.background, width: options.width,
            scale: options.scale, measurer: assets,
            rasterizer: { try self.bitmap(of: $0, size: $1, scale: 1, background: .clear) })
        for warning in svg.warnings { player.onNotice(.warning(warning)) }
        return try file.write(svg.data)
    }

    /// - Returns: the path that was written, and `Plot.summary`.
    package func writePlot(to file: ExportDestination) throws -> (path: String, summary: String) {
        let plot = try Plot(
            composer.displayList, frame: composer.region, width: options.width, scale: options.scale, measurer: assets)
        if plot.hasSkippedPictures { player.onNotice(.warning("a plot leaves out bitmaps and emoji")) }
        for name in plot.skippedShaders {
            player.onNotice(.warning("a plot leaves out the shader '\(name)', and traces the shapes under it"))
        }
        return (try file.write(plot.data), plot.summary)
    }

    package func bitmap() throws -> Bitmap {
        let corner = CGAffineTransform(
            translationX: -(composer.region.minX * options.scale).rounded() / options.scale,
            y: -(composer.region.minY * options.scale).rounded() / options.scale)
        return try bitmap(
            of: [DisplayItem(.group(.plain, composer.displayList), transform: corner)],
            size: PixelSize(composer.region.size, scale: options.scale), scale: options.scale,
            background: composer.background)
    }

    private func bitmap(of list: DisplayList, size: PixelSize, scale: Double, background: RGBA) throws -> Bitmap {
        let renderer: Renderer = try renderer ?? Renderer(offscreen: size, rasterizer: assets)
        self.renderer = renderer
        renderer.onWarning = { [player] in player.onNotice(.warning($0)) }
        try renderer.resize(to: size)
        // A frame of a movie is then the very picture that a still would be.
        renderer.forgetPicture()
        let statistics: RenderStatistics = renderer.draw(list, scale: scale, background: background)
        if let refusal: RenderError = statistics.refusal { throw refusal }
        return try renderer.readPixels()
    }
}

extension PixelSize {
    package init(_ size: CGSize, scale: Double) throws(UsageError) {
        let width: Double = max(1, (size.width * scale).rounded())
        let height: Double = max(1, (size.height * scale).rounded())
        guard max(width, height) <= Double(Renderer.maximumSide) else {
            throw UsageError(
                "the picture would be \(width.brief)x\(height.brief) pixels, but a side may be at most \(Renderer.maximumSide)"
            )
        }
        self.init(width: Int(width), height: Int(height))
    }
}
