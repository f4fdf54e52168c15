/// What the keys and the buttons do.
extension PlaygroundModel {
    func perform(_ command: PlaygroundCommand) {
        switch command {
        case .previousScene: select((selection ?? 0) - 1)
        case .nextScene: select((selection ?? 0) + 1)
        case .restart: restart()
        case .toggleLoop: session?.toggleLoop()
        case .startLoopHere, .endLoopHere: moveLoop(end: command == .endLoopHere, to: session?.clock.time ?? 0)
        case .changeSeed: changeSeed()
        case .zoomIn: stage.magnify(by: 2.0.squareRoot())
        case .zoomOut: stage.magnify(by: 0.5.squareRoot())
        case .zoomToFit: stage.zoom = StageZoom()
        case .toggleSidebar: sidebar.toggle()
        case .showGallery: showGallery()
        case .togglePause: session?.clock.isPaused.toggle()
        case .stepBack, .stepForward:
            session?.clock.isPaused = true
            session?.step(forwards: command == .stepForward)
        case .skipBack: session?.seek(to: (session?.clock.time ?? 0) - 1)
        case .skipForward: session?.seek(to: (session?.clock.time ?? 0) + 1)
        case .changeSpeed: session?.clock.speed = PlaybackClock.speeds.first { $0 < session?.clock.speed ?? 1 } ?? 1
        case .toggle(let overlay):
            overlays.formSymmetricDifference([overlay])
            session?.setOverlays(overlays)
        case .open(let panel): panels.formSymmetricDifference([panel])
        case .changeDevice: changeDevice()
        case .compare: compareNext()
        case .toggleDark:
            screen.isDark.toggle()
            session?.player.screen = screen
        case .toggleCode: code.toggle()
        case .toggleTimeline: timeline.toggle()
        case .togglePicking: picker.toggleTool()
        case .save: code.saveOwnDrafts()
        case .undo: code.undo()
        case .redo: code.redo()
        case .find: code.beginSearch()
        case .openEditor: code.openEditor()
        case .toggleVSync: usesVSync.toggle()
        case .copyCommand: copyCommand()
        case .export(let kind):
            exporter.settings.draggedValues = code.ownDrafts.flatMap(\.settings)
            exporter.settings.fitsContent = isScaledToFit
            if let session { exporter.start(kind, of: session) }
        case .dismiss:
            exporter.cancel()
            session?.cancelReplay()
            if panels.isEmpty {
                picker.dismiss()
                timeline.choose(nil)
            }
            panels = []
            comparison = nil
        }
    }

    func scrub(to time: Double) {
        session?.clock.isPaused = true
        if let session { session.seek(to: session.hasEnd ? min(time, session.restTime) : time) }
    }

    /// Moves one end of the loop, making a loop if there is none.
    func moveLoop(end isEnd: Bool, to time: Double) {
        guard let session else { return }
        var loop: PlaybackLoop = session.loop ?? session.suggestedLoop
        if isEnd { loop.moveEnd(to: time) } else { loop.moveStart(to: time) }
        session.loop = loop
    }

    private func changeSeed() {
        guard let session, !exporter.isBusy else { return }
        guard session.player.scene.hasOwnProcess else {
            return statusLine.show("This scene has no random numbers to change")
        }
        let hadNumbers: Bool = session.frame.report.usedSeed
        seed = Self.newSeed()
        session.player.seed = seed
        session.replay()
        statusLine.show("Seed \(seed)" + (hadNumbers ? "" : ". The scene has drawn no random numbers so far"))
    }

    private var isScaledToFit: Bool { stage.layout.overflows(session?.frame.report.contentFrame ?? .zero) }

    private func changeDevice() {
        let devices: [Device?] = Device.allCases + [nil]
        changeDevice(to: devices[((devices.firstIndex(of: screen.device) ?? 0) + 1) % devices.count])
    }

    /// Starts the scene again, since its state may hold lengths of the old screen, and replays its input.
    func changeDevice(to device: Device?) {
        screen.device = device
        stage.layout.device = screen.device
        let wasPaused: Bool = session?.clock.isPaused ?? false
        if let selection { select(selection) }
        session?.clock.isPaused = wasPaused
        statusLine.show(screen.device.map { "Device: " + $0.rawValue } ?? "No device")
    }

    private func copyCommand() {
        guard let session, !exporter.isBusy else { return }
        guard !session.galleryScene.arguments.isEmpty else {
            return statusLine.show("The whirl command cannot open a view from another program")
        }
        let command: String = session.renderCommand(
            fitsContent: isScaledToFit, settings: code.ownDrafts.flatMap(\.settings))
        window.copyToClipboard(command)
        try? printOutput(command)
        statusLine.show("Copied the command that renders this frame")
    }
}
