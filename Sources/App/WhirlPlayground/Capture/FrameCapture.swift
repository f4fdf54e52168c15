import WhirlExport
import WhirlFonts
import WhirlRendering
import WhirlSDL

/// Captures the current frame for export, as a bitmap from an offscreen renderer or as SVG.
@MainActor
package final class FrameCapture {
    let source: any FrameSource
    /// What the files say of how they were made.
    package var provenance: Provenance?
    private let options: CaptureOptions
    private let assets: AssetLibrary
    private var renderer: Renderer?

    package init(of source: any FrameSource, options: CaptureOptions, assets: AssetLibrary) {
        self.source = source
        self.options = options
        self.assets = assets
    }

    /// To be cropped, the player's current frame must have its accessibility elements.
    package convenience init(on player: Player, options: CaptureOptions, assets: AssetLibrary) throws(UsageError) {
        self.init(
            of: try FrameComposer(player: player, options: options, measurer: assets), options: options, assets: assets)
    }

    package var command: String? { provenance?.command(seed: source.usedSeed) }

    /// - Returns: the path that was written.
    @discardableResult
    package func writeStill(to file: ExportDestination) throws -> String {
        guard file.format == .svg else { return try file.write(parts: bitmap().pngData().withPNGComment(command)) }
        let svg = try SVGDocument(
            source.displayList, frame: source.region, background: source.background, width: options.width,
            scale: options.scale, comment: command, measurer: assets,
            rasterizer: { try self.bitmap(of: $0, size: $1, scale: 1, background: .clear) })
        for warning in svg.warnings { source.warn(warning) }
        return try file.write(svg.data)
    }

    /// - Returns: the path that was written, and `Plot.summary`.
    package func writePlot(to file: ExportDestination) throws -> (path: String, summary: String) {
        let plot = try Plot(
            source.displayList, frame: source.region, width: options.width, scale: options.scale, comment: command,
            measurer: assets)
        if plot.hasSkippedPictures { source.warn("a plot leaves out bitmaps and emoji") }
        for name in plot.skippedShaders {
            source.warn("a plot leaves out the shader '\(name)', and traces the shapes under it")
        }
        return (try file.write(plot.data), plot.summary)
    }

    package func bitmap() throws -> Bitmap {
        let corner: CGAffineTransform = source.cornerToOrigin(scale: options.scale)
        return try bitmap(
            of: [DisplayItem(.group(.plain, source.displayList), transform: corner)],
            size: PixelSize(source.region.size, scale: options.scale), scale: options.scale,
            background: source.background)
    }

    private func bitmap(of list: DisplayList, size: PixelSize, scale: Double, background: RGBA) throws -> Bitmap {
        let renderer: Renderer = try renderer ?? Renderer(offscreen: size, rasterizer: assets)
        self.renderer = renderer
        renderer.onWarning = { [source] in source.warn($0) }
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
