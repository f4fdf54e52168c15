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

    private var sceneSize: CGSize { sceneSize(on: screen) }

    func sceneSize(on screen: ScreenTraits) -> CGSize { size ?? screen.device?.size ?? Player.defaultSize }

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

    func warnOfInput(after lastTime: Double) {
        let moment: String = PlaybackClock.rounded(lastTime).brief
        for action in script where action.time > lastTime {
            printDiagnostic("warning: \(action.text) never runs, because the last frame is at \(moment) s")
        }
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
        let scene: any RunningScene = try open(target, on: screen.device, assets: assets)
        return player(of: scene, as: variant, onNotice: noticePrinter())
    }

    /// The run that the options describe.
    var variant: Variant { Variant(time: time, seed: seed ?? .random(in: .min ... .max), screen: screen) }

    func open(_ target: Target, on device: Device?, assets: AssetLibrary) throws -> any RunningScene {
        try target.open(
            on: device, settings: settings, isPartial: captureOptions.isPartial,
            marksSites: command == .inspect && (point != nil || duration != nil), assets: assets)
    }

    func player(of scene: any RunningScene, as variant: Variant, onNotice: @escaping (Notice) -> Void) -> Player {
        let player = Player(
            scene, size: sceneSize(on: variant.screen), scale: captureOptions.scale, screen: variant.screen)
        player.overlays = overlays
        player.seed = variant.seed
        player.onNotice = onNotice
        return player
    }

    /// It prints each notice only once.
    func noticePrinter() -> (Notice) -> Void {
        var reported: Set<Notice> = []
        return { notice in
            guard reported.insert(notice).inserted else { return }
            if case .warning(let text) = notice { printDiagnostic("warning: " + text) }
            if case .hint(let text) = notice, command != .bench { printDiagnostic("hint: " + text) }
        }
    }

    private func printJSON(_ value: some Encodable) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        try printOutput(String(decoding: try encoder.encode(value), as: UTF8.self))
    }
}
