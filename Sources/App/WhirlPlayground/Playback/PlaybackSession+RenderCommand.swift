extension PlaybackSession {
    /// The `whirl render` command for the frame that is shown. Its input is abridged if that gives the same picture.
    /// - Parameters:
    ///   - fitsContent: whether the scene is shown scaled down because its view is larger than its size.
    ///   - settings: the literals that have been dragged and not saved.
    func renderCommand(fitsContent: Bool = false, settings: [LiteralSetting] = []) -> String {
        needsSurvey = false
        show()
        let usedSeed: Bool = frame.report.usedSeed
        let full: [ScriptAction] = actions(upTo: clock.time)
        let short: [ScriptAction] = InputTranscript.abridging(full)
        var arguments: [String] = ["whirl", "render"] + galleryScene.arguments + settings.flatMap(\.arguments)
        // Comparing takes two replays, which a slow scene cannot afford.
        let isQuick: Bool = player.frame.report.replayCost < FrameArchive.slowReplay
        arguments += (short == full || isQuick && picture(after: short) == picture(after: full) ? short : full).flatMap(
            \.arguments)
        arguments += ["--time", clock.time.brief]
        if usedSeed { arguments += ["--seed", "\(player.seed)"] }
        arguments += renderOptions(fitsContent: fitsContent, scale: player.scale)
        return (arguments + ["-o", galleryScene.fileName + ".png"]).map(\.quotedForShell).joined(separator: " ")
    }

    /// The recorded input as a script.
    func actions(upTo time: Double) -> [ScriptAction] {
        player.recording.retargeting(timeline.transcript.actions(upTo: time, releasingAt: time + 1))
    }

    /// The options of `whirl render` that show the scene as the window does.
    func renderOptions(fitsContent: Bool, scale: Double) -> [String] {
        var arguments: [String] = []
        if frame.report.reachedStandIns != nil { arguments.append("--partial") }
        if fitsContent { arguments.append("--fit") }
        if let device: Device = player.screen.device { arguments += ["--device", device.rawValue] }
        if player.screen.isDark { arguments.append("--dark") }
        if player.size != player.screen.device?.size {
            arguments += ["--size", "\(player.size.width.native.brief)x\(player.size.height.native.brief)"]
        }
        if scale != 1 { arguments += ["--scale", scale.brief] }
        for overlay in Overlay.allCases
        where player.overlays.contains(overlay) && (overlay != .hints || player.history.hint != nil) {
            arguments += ["--overlay", overlay.rawValue]
        }
        return arguments
    }

    private func picture(after actions: [ScriptAction]) -> DisplayList? {
        replay()
        var runner = ScriptRunner(
            actions, player: Player(player.scene, size: player.size, scale: player.scale, screen: player.screen))
        runner.player.seed = player.seed
        return try? runner.show(clock.time).displayList
    }
}

extension GalleryScene {
    /// The scene's name, or that of its file or folder if the scene's says nothing.
    var fileName: String {
        let target: String? = ["ContentView", "Preview"].contains(name) ? arguments.first : nil
        let words: String =
            target.map { URL(filePath: $0).standardizedFileURL.deletingPathExtension().lastPathComponent } ?? name
        return String(words.map { $0.isLetter || $0.isNumber ? $0 : "-" }.drop { $0 == "-" }.prefix(60))
    }
}
