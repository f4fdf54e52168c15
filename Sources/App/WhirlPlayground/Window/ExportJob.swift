import WhirlExport
import WhirlFonts

/// An export from the window into the current folder, done a frame at a time so that the window stays responsive.
@MainActor
final class ExportJob {
    private let session: PlaybackSession
    private let kind: ExportKind
    private let file: ExportDestination
    private let settings: ExportSettings
    private let assets: AssetLibrary
    private var options: CaptureOptions = CaptureOptions()
    private var capture: FrameCapture?
    private var movie: MovieCapture?
    /// The time that was shown when the export began.
    private let start: Double
    /// The times that a movie covers.
    private let range: ClosedRange<Double>

    init(_ kind: ExportKind, of session: PlaybackSession, settings: ExportSettings, assets: AssetLibrary) throws {
        self.kind = kind
        self.session = session
        start = session.clock.time
        file = try ExportDestination("\(session.galleryScene.fileName).\(kind.fileExtension)", overwrites: false)
        self.settings = settings
        self.assets = assets
        range = (settings.followsLoop ? session.loop?.range : nil) ?? start...(start + Double(settings.duration))
        // Shapes are sharp at any size, so their movies keep the scene's own.
        options.scale = kind.isMovie && file.format.isVector ? 1 : settings.scale
        options.fitsContent = settings.fitsContent
        options.width = settings.width > 0 && file.format == .svg ? try PhysicalLength("\(settings.width)mm") : nil
        options.background = settings.isTransparent ? .clear : nil
        options.showsOutline = settings.showsOutline && session.player.screen.device != nil && kind != .plot
        options.isPartial = settings.isPartial && kind.isMovie && file.format.isVector
        options.quality = kind.quality
        if kind.isMovie {
            movie = try MovieCapture(
                to: file, start: range.lowerBound, duration: duration, rate: settings.rate, options: options,
                measurer: assets)
        }
        session.player.snapsToPixels = !file.format.isVector
        session.player.waitsForWork = true
    }

    var progress: Double { movie?.progress ?? 0 }

    private var duration: Double { PlaybackClock.rounded(range.upperBound - range.lowerBound) }

    /// Writes the still, or appends one frame of the movie, or checks whether its encoding has finished.
    /// - Returns: the result, once the files are written.
    func step() throws -> SavedExport? {
        try session.player.throwIfFailed()
        if let movie, movie.nextTime == nil {
            return try movie.finish(comment: capture?.command, waits: false).map { SavedExport(paths: $0) }
        }
        guard session.showExactly(movie?.nextTime ?? start, withAccessibility: capture == nil) else { return nil }
        let capture: FrameCapture = try capture ?? makeCapture()
        self.capture = capture
        if kind == .plot {
            let (path, summary): (String, String) = try capture.writePlot(to: file)
            return SavedExport(paths: [path], note: summary)
        }
        guard let movie else { return SavedExport(paths: [try capture.writeStill(to: file)]) }
        try movie.appendFrame(of: capture)
        return nil
    }

    private func makeCapture() throws -> FrameCapture {
        let hasStage: Bool = (try? session.player.frame.report.accessibilityElements.frame(ofView: "stage")) != nil
        options.crop = settings.cropsToStage && hasStage && !options.showsOutline ? "stage" : nil
        let capture = try FrameCapture(on: session.player, options: options, assets: assets)
        let named: [String] = session.galleryScene.arguments
        let targets: [String] = Array(named.prefix { $0 != "--view" })
        guard !targets.isEmpty else { return capture }
        capture.provenance = Provenance(
            targets: targets, areBundled: !session.player.scene.hasOwnProcess,
            options: named.dropFirst(targets.count) + renderOptions)
        return capture
    }

    /// Those with which `whirl render` makes the same file.
    private var renderOptions: [String] {
        var words: [String] = settings.draggedValues.flatMap(\.arguments)
        words += session.actions(upTo: kind.isMovie ? range.upperBound : start).flatMap(\.arguments)
        words += ["--time", (kind.isMovie ? range.lowerBound : start).brief]
        words += session.renderOptions(fitsContent: options.fitsContent, scale: options.scale)
        if kind.isMovie { words += ["--duration", duration.brief, "--fps", settings.rate.brief] }
        if let crop: String = options.crop { words += ["--crop", crop] }
        if settings.isTransparent { words += ["--background", "none"] }
        if options.width != nil { words += ["--width", settings.width.brief + "mm"] }
        if let quality: Int = options.quality { words += ["--quality", "\(quality)"] }
        let flags: KeyValuePairs<String, Bool> = [
            "--outline": options.showsOutline, "--partial": options.isPartial, "--plot": kind == .plot,
        ]
        return words + flags.filter { $0.value && !words.contains($0.key) }.map(\.key)
    }

    /// Returns the scene to the time at which the export began.
    func end() {
        session.player.snapsToPixels = true
        session.player.waitsForWork = false
        session.seek(to: start)
    }
}
