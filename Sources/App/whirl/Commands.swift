import WhirlExport
import WhirlFonts
import WhirlLoader
import WhirlPlayground
import WhirlRendering
import WhirlScenes

/// Runs each command of the command line.
@MainActor
extension Invocation {
    func run() throws {
        switch command {
        case .help: try printOutput(HelpText.help)
        case .version: try printOutput("whirl " + HelpText.version)
        case .list: try list()
        case .new: try new()
        case .window: try openWindow()
        case .render: try render()
        case .inspect: try inspect()
        case .bench: try bench()
        }
    }

    private var sceneSize: CGSize { size ?? screen.device?.size ?? Player.defaultSize }

    private func list() throws {
        let rows: [(name: String, detail: String)] =
            targets.isEmpty
            ? Catalog.entries.map { ($0.name, "\($0.title): \($0.explanation)") }
            : try previews().map { ($0.name, "\($0.path):\($0.line)") }
        let width: Int = rows.map(\.name.count).max() ?? 0
        try printOutput(
            rows.map { $0.name + String(repeating: " ", count: width + 2 - $0.name.count) + $0.detail }.joined(
                separator: "\n"))
    }

    private func previews() throws -> [PreviewEntry] {
        guard case .files(var files) = try Target(targets, view: nil) else {
            throw UsageError("list takes Swift files or folders, or nothing for the bundled scenes")
        }
        files.device = screen.device
        return try files.previews()
    }

    private func openWindow() throws {
        let target: Target =
            targets.isEmpty ? .bundled(Catalog.entries[0]) : try Target(targets, view: view, orCommand: true)
        if targets.isEmpty, view != nil { throw UsageError("--view needs Swift files to choose from") }
        let assets = try AssetLibrary()
        let isBare: Bool = flags.contains("--bare")
        switch target {
        case .bundled(let chosen):
            let entries: [CatalogEntry] =
                Catalog.entries.filter(\.isShowcase) + Catalog.entries.filter { !$0.isShowcase }
            let scenes: [GalleryScene] = try entries.map { try $0.galleryScene(assets: assets) }
            try Playground(
                scenes: scenes,
                selection: targets.isEmpty && !isBare ? nil : entries.firstIndex { $0.name == chosen.name },
                feed: GalleryFeed(entries: entries, scenes: scenes), isBare: isBare, size: size,
                screen: screen,
                assets: assets
            ).run()
        case .files(var files):
            var screen: ScreenTraits = screen
            // A bare window or a given size is the scene's own, as scripts that drive the window expect.
            if screen.device == nil, !isBare, size == nil, files.isInXcodeProject { screen.device = .iphone }
            files.device = screen.device
            try Playground(
                scenes: [], feed: FileFeed(files), isBare: isBare, size: size, screen: screen, seed: seed,
                assets: assets
            ).run()
        }
    }

    private func inspect() throws {
        guard duration ?? 0 <= 3600 else { throw UsageError("inspect takes a --duration of at most 3600 seconds") }
        var runner = ScriptRunner(
            script, player: try player(for: Target(targets, view: view), assets: AssetLibrary()))
        try printJSON(
            Inspection(running: &runner, at: time, crop: captureOptions.crop, point: point, duration: duration))
        warnOfInput(after: time + (duration ?? 0))
    }

    private func render() throws {
        let target = try Target(targets, view: view)
        let file: ExportDestination = try destination()
        let movie: MovieWriter? = try duration.map { try MovieWriter(to: file, start: time, duration: $0, rate: rate) }
        let assets = try AssetLibrary()
        var runner = ScriptRunner(script, player: try player(for: target, assets: assets))
        runner.player.snapsToPixels = file.format != .svg
        try runner.show(time, withAccessibility: true)
        let capture = try FrameCapture(on: runner.player, options: captureOptions, assets: assets)
        warnOfInput(after: movie.map { $0.schedule[$0.schedule.count - 1] } ?? time)
        guard let movie else {
            if flags.contains("--plot") {
                printDiagnostic(try capture.writePlot(to: file).summary)
            } else {
                try capture.writeStill(to: file)
            }
            return
        }
        if let rate, abs(movie.schedule.rate - rate) > 1e-6 {
            printDiagnostic(
                "this format cannot play \(rate.brief) frames a second, so the movie has \(String(format: "%.4g", movie.schedule.rate))"
            )
        }
        let progress = ProgressLine()
        defer { progress.clear() }
        while let time: Double = movie.nextTime {
            try runner.show(time)
            try movie.append(capture.bitmap())
            try file.checkSparesInputs()
            progress.show("Drawing \(movie.schedule.count) frames", done: movie.progress)
        }
        progress.show("Encoding", done: 1)
        try movie.finish()
        progress.clear()
        let older: [String] = file.olderFrames(beside: movie.schedule.count)
        if let first: String = older.first, let last: String = older.last {
            let names: String = first == last ? "\(first) is" : "\(first) to \(last) are"
            printDiagnostic("warning: \(names) left from an earlier, longer run, and no part of this one")
        }
    }

    private func warnOfInput(after lastTime: Double) {
        let moment: String = PlaybackClock.rounded(lastTime).brief
        for action in script where action.time > lastTime {
            printDiagnostic("warning: \(action.text) never runs, because the last frame is at \(moment) s")
        }
    }

    /// Checks `render`'s options against the output's format, and that the file is writable, before any work.
    private func destination() throws -> ExportDestination {
        guard let output else { throw UsageError("render needs -o FILE, ending in \(ExportFormat.endings)") }
        let format: ExportFormat
        var schedule: FrameSchedule?
        do {
            format = try ExportFormat(path: output)
            if let duration {
                schedule = try FrameSchedule(start: time, duration: duration, rate: rate, format: format)
            }
        } catch {
            throw UsageError(error.description)
        }
        if duration == nil, format.isMovie || rate != nil {
            throw UsageError("a movie needs --duration SECONDS")
        }
        if duration != nil, format == .svg { throw UsageError("an SVG is one picture, so it takes no --duration") }
        if flags.contains("--plot"), format != .svg {
            throw UsageError("--plot writes an SVG, so the name must end in .svg")
        }
        if captureOptions.width != nil, format != .svg {
            throw UsageError("--width is for SVG; use --scale or --size for pixels")
        }
        if format != .svg, captureOptions.crop == nil { _ = try PixelSize(sceneSize, scale: captureOptions.scale) }
        var file = try ExportDestination(output)
        try file.spareInputs(frameCount: schedule?.count)
        return file
    }

    private func bench() throws {
        let chosen: [Target] =
            targets.isEmpty ? Catalog.entries.map(Target.bundled) : try Target.each(of: targets, view: view)
        let assets = try AssetLibrary()
        var bench = try BenchmarkRunner(
            size: sceneSize, scale: captureOptions.scale, usesVSync: flags.contains("--vsync"), assets: assets)
        bench.frameCount = frameCount ?? bench.frameCount
        bench.isCold = flags.contains("--cold")
        let progress = ProgressLine()
        defer { progress.clear() }
        let results: [BenchmarkReport.Scene] = try chosen.enumerated().map { index, target in
            let player: Player = try player(for: target, assets: assets)
            let result: BenchmarkReport.Scene = try bench.measure(
                target.name, player: player, script: script, start: time,
                captureOptions: captureOptions
            ) {
                progress.show(
                    target.name, done: (Double(index) + Double($0) / Double(bench.frameCount)) / Double(chosen.count))
            }
            progress.clear()
            warnOfInput(after: player.time)
            return result
        }
        if flags.contains("--json") {
            try printJSON(bench.summary(of: results))
        } else {
            try printOutput(bench.summary(of: results).table)
        }
    }

    private func player(for target: Target, assets: AssetLibrary) throws -> Player {
        let player = Player(
            try target.open(
                on: screen.device, settings: settings, isPartial: flags.contains("--partial"),
                marksSites: command == .inspect && (point != nil || duration != nil), assets: assets),
            size: sceneSize,
            scale: captureOptions.scale,
            screen: screen)
        player.overlays = overlays
        if let seed { player.seed = seed }
        var reported: Set<Notice> = []
        player.onNotice = { notice in
            guard reported.insert(notice).inserted else { return }
            if case .warning(let text) = notice { printDiagnostic("warning: " + text) }
            if case .hint(let text) = notice, command != .bench { printDiagnostic("hint: " + text) }
        }
        return player
    }

    private func printJSON(_ value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try printOutput(String(decoding: try encoder.encode(value), as: UTF8.self))
    }
}
