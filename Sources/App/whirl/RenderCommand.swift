import WhirlExport
import WhirlFonts
import WhirlPlayground
import WhirlRendering

/// `whirl render`.
@MainActor
extension Invocation {
    func render() throws {
        let target = try Target(targets, view: view)
        let variants: [Variant] = try checkedVariants()
        let file: ExportDestination = try destination(for: variants)
        let assets = try AssetLibrary()
        var options: CaptureOptions = captureOptions
        // A plotter would trace the backgrounds of a sheet's tiles.
        if flags.contains("--plot") { options.background = .clear }
        let movie: MovieCapture? = try duration.map {
            try MovieCapture(to: file, start: time, duration: $0, rate: rate, options: options, measurer: assets)
        }
        let onNotice: (Notice) -> Void = noticePrinter()
        var runs = try VariantRuns(
            of: open(target, on: variants[0].screen.device, assets: assets), variants: variants,
            columns: variations.count > 1 ? variations[0].values.count : nil, script: script, isMovie: movie != nil,
            options: options, measurer: assets
        ) { scene, variant in
            let player: Player = player(of: scene, as: variant, onNotice: onNotice)
            player.snapsToPixels = !file.format.isVector
            return player
        }
        let capture = FrameCapture(of: runs.source, options: options, assets: assets)
        capture.provenance = Provenance(
            targets: targets, areBundled: target.isBundled, options: optionWords, typedLabels: runs.typedLabels)
        let lastTime: Double = movie.map { $0.schedule[$0.schedule.count - 1] } ?? time
        warnOfInput(after: lastTime + (variants.map(\.time).max() ?? time) - time)
        if let movie {
            try film(&runs, with: capture, as: movie, to: file)
        } else if flags.contains("--plot") {
            printDiagnostic(try capture.writePlot(to: file).summary)
        } else {
            try capture.writeStill(to: file)
        }
        if variations.contains(where: { $0.name == "seed" }), runs.source.usedSeed == nil {
            printDiagnostic("warning: the scene drew no random numbers, so every seed gives the same")
        }
    }

    private func film(
        _ runs: inout VariantRuns, with capture: FrameCapture, as movie: MovieCapture, to file: ExportDestination
    ) throws {
        if let rate, abs(movie.schedule.rate - rate) > 1e-6 {
            let played = String(format: "%.4g", movie.schedule.rate)
            printDiagnostic("this format cannot play \(rate.brief) frames a second, so the movie has \(played)")
        }
        let progress = ProgressLine()
        defer { progress.clear() }
        while let next: Double = movie.nextTime {
            try runs.show(next, from: time)
            try movie.appendFrame(of: capture)
            try file.checkSparesInputs()
            progress.show("Drawing \(movie.schedule.count) frames", done: movie.progress)
        }
        progress.show("Encoding", done: 1)
        try movie.finish(comment: capture.command)
        progress.clear()
        let older: [String] = file.olderFrames(beside: movie.schedule.count)
        if let first: String = older.first, let last: String = older.last {
            let names: String = first == last ? "\(first) is" : "\(first) to \(last) are"
            printDiagnostic("warning: \(names) left from an earlier, longer run, and no part of this one")
        }
    }

    /// One for each tile, or one alone.
    private func checkedVariants() throws(UsageError) -> [Variant] {
        let fixed: [String: Bool] = [
            "time": time > 0, "seed": seed != nil, "device": screen.device != nil, "dark": screen.isDark,
        ]
        if let name: String = variations.map(\.name).first(where: { fixed[$0] == true }) {
            throw UsageError("give --\(name) or --vary \(name), not both")
        }
        let variants: [Variant] = try variant.varied(by: variations)
        guard captureOptions.showsOutline else { return variants }
        guard variants[0].screen.device != nil else { throw UsageError("--outline needs a --device to draw") }
        guard size == nil, captureOptions.crop == nil else {
            throw UsageError("--outline shows a device's whole screen, so it takes no --size or --crop")
        }
        return variants
    }

    /// Checks `render`'s options against the output's format, and that the file is writable, before any work.
    private func destination(for variants: [Variant]) throws -> ExportDestination {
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
        if duration != nil, flags.contains("--plot") {
            throw UsageError("a plot is one picture, so it takes no --duration")
        }
        if flags.contains("--plot"), format != .svg {
            throw UsageError("--plot writes an SVG, so the name must end in .svg")
        }
        if captureOptions.width != nil, format != .svg {
            throw UsageError("--width is for SVG; use --scale or --size for pixels")
        }
        if !format.isVector, captureOptions.crop == nil {
            _ = try PixelSize(sceneSize(on: variants[0].screen), scale: captureOptions.scale)
        }
        if captureOptions.quality != nil, !format.takesQuality {
            throw UsageError("--quality is for .webp, .webm and .mp4")
        }
        var file = try ExportDestination(output)
        try file.spareInputs(frameCount: schedule?.count)
        return file
    }
}
