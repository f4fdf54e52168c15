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
            scale: options.scale, measurer: assets
        )
        for warning in svg.warnings { player.onNotice(.warning(warning)) }
        return try file.write(svg.data)
    }

    /// - Returns: the path that was written, and `Plot.summary`.
    package func writePlot(to file: ExportDestination) throws -> (path: String, summary: String) {
        let plot = try Plot(
            composer.displayList, frame: composer.region, width: options.width, scale: options.scale, measurer: assets)
        if plot.hasSkippedPictures { player.onNotice(.warning("a plot leaves out bitmaps and emoji")) }
        return (try file.write(plot.data), plot.summary)
    }

    package func bitmap() throws -> Bitmap {
        let renderer: Renderer =
            try renderer
            ?? Renderer(offscreen: PixelSize(composer.region.size, scale: options.scale), rasterizer: assets)
        self.renderer = renderer
        renderer.onWarning = { [player] in player.onNotice(.warning($0)) }
        let corner = CGAffineTransform(
            translationX: -(composer.region.minX * options.scale).rounded() / options.scale,
            y: -(composer.region.minY * options.scale).rounded() / options.scale)
        // A frame of a movie is then the very picture that a still would be.
        renderer.forgetPicture()
        let statistics: RenderStatistics = renderer.draw(
            [DisplayItem(.group(.plain, composer.displayList), transform: corner)], scale: options.scale,
            background: composer.background)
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
