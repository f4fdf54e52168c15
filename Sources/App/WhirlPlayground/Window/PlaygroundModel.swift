import Observation
import WhirlFonts
import WhirlRendering
import WhirlSDL

/// The observable state of the window, which its chrome shows and its commands change. In a frame it stands between the
/// chrome's viewport and the playback session, passing input in and the scene's display list out.
@MainActor @Observable
final class PlaygroundModel {
    /// What the stage is drawn as.
    enum StageContent {
        case scene
        /// Nothing but the scene's background, after the renderer has refused its frame.
        case blank
        /// A hole, through which the last picture shows while a slow frame is drawn.
        case hole
    }
    let isBare: Bool
    private(set) var scenes: [GalleryScene]
    /// Nil while the page of thumbnails is shown.
    private(set) var selection: Int?
    private(set) var screen: ScreenTraits
    private(set) var overlays: Set<Overlay> = [.hints]
    private(set) var panels: Set<Panel> = []
    private(set) var zoom: StageZoom = StageZoom()
    var usesVSync: Bool = true { didSet { window.usesVSync = usesVSync } }
    var meter: FrameMeter = FrameMeter()
    /// The meter's numbers, which change only a few times a second so that they can be read.
    var figures: FrameMeter.Figures = FrameMeter.Figures()
    var transport: TransportState = TransportState()
    /// The frame rate as text, or why there is none, such as "Paused".
    var rateText: String = ""
    var isCompiling: Bool = false
    /// The share of real time at which the clock runs, while the scene is too heavy to keep up.
    var slowSpeed: Double?
    var replayProgress: Double?
    /// Why the latest version of the user's files cannot be shown.
    var problem: String?

    let window: Window
    let statusLine: StatusLine = StatusLine()
    let exporter: Exporter
    let sidebar: SidebarState = SidebarState()
    /// Nil unless the scenes are the bundled ones.
    let gallery: Gallery?
    @ObservationIgnored private var seed: UInt64
    let code: CodeModel
    private let assets: AssetLibrary
    let feed: (any SceneFeed)?
    @ObservationIgnored private(set) var session: PlaybackSession?
    @ObservationIgnored var stageContent: StageContent = .scene
    @ObservationIgnored private var stage: StageLayout
    @ObservationIgnored private var toScene: CGAffineTransform = .identity

    init(
        scenes: [GalleryScene], selection: Int?, feed: (any SceneFeed)?, screen: ScreenTraits, seed: UInt64?,
        isBare: Bool,
        window: Window, assets: AssetLibrary
    ) {
        self.feed = feed
        self.screen = screen
        self.seed = seed ?? Self.newSeed()
        gallery = scenes.count > 1 && !isBare ? Gallery(scenes) : nil
        self.scenes = scenes
        self.isBare = isBare
        self.window = window
        self.assets = assets
        stage = StageLayout(frame: CGRect(origin: .zero, size: window.size), isBare: isBare, device: screen.device)
        exporter = Exporter(assets: assets, statusLine: statusLine)
        code = CodeModel(provider: feed as? any SourceProvider, statusLine: statusLine, exporter: exporter)
        code.replay = { [unowned self] in session?.replay(isSave: $0) }
        window.renderer.onWarning = statusLine.warn
        if let selection { select(selection) }
        if window.renderer.isSoftware { statusLine.warn(Renderer.softwareWarning) }
    }

    // MARK: Scenes

    func select(_ index: Int) {
        guard scenes.indices.contains(index) else { return }
        // A save or a restart keeps the zoom, and repeats no warning.
        if scenes[index].name != session?.galleryScene.name {
            zoom = StageZoom()
            statusLine.forgetWarnings()
        }
        stopScene()
        let session = PlaybackSession(scenes[index], size: stage.sceneSize, scale: window.scale)
        session.player.screen = screen
        session.player.seed = seed
        feed?.prepare(sceneAt: index, on: screen.device)
        session.clock.speed = self.session?.clock.speed ?? 1
        session.setOverlays(overlays)
        session.player.onNotice = { [statusLine, window] notice in
            if case .warning(let text) = notice { statusLine.warn(text) }
            if case .copy(let text) = notice { window.copyToClipboard(text) }
        }
        self.session = session
        selection = index
        meter = FrameMeter()
        window.renderer.forgetWarnings()
        window.title = "\(scenes[index].title) - Whirl"
    }

    private func stopScene() {
        exporter.cancel()
        (session?.galleryScene.scene as? ViewHost)?.stop()
    }

    private func showGallery() {
        guard let gallery, let selection else { return }
        stopScene()
        session = nil
        self.selection = nil
        gallery.highlighted = min(selection, gallery.scenes.count - 1)
        panels = []
        window.title = "Whirl"
    }

    /// Shows the scenes of a reload, replaying the input up to the current time.
    func replaceScenes(with newScenes: [GalleryScene]) {
        let earlier: PlaybackSession? = session
        scenes = newScenes
        select(feed?.selection ?? 0)
        if let earlier, earlier.galleryScene.isReady { session?.resume(from: earlier) }
    }

    /// Advances the scene's clock to the present, or a running export by one step.
    func advance() {
        statusLine.expire()
        if selection == nil { gallery?.makeNextThumbnail(scale: window.scale) }
        code.refresh()
        if exporter.isBusy { exporter.step() } else { session?.tick() }
    }

    /// Runs the scene's frame, and returns it with its overlays in the window's coordinates.
    func picture(in frame: CGRect) -> DisplayList {
        stage = StageLayout(frame: frame, isBare: isBare, device: screen.device)
        guard let session else { return [] }

        switch stageContent {
        case .scene: break
        case .blank: return [sheet(in: frame)]
        case .hole: return [DisplayItem(.group(.blend(.destinationOut), [sheet(in: frame)]))]
        }
        if !exporter.isBusy {
            session.resize(to: stage.sceneSize, scale: window.scale)
            session.show()
        }
        let player: Player = session.player
        let transform: CGAffineTransform = stage.transform(
            fitting: session.frame.report.contentFrame, scale: player.scale
        ).concatenating(zoom.transform(in: frame, scale: player.scale))
        if !session.transcript.isPressed { toScene = transform.inverted() }
        let scene: DisplayList = player.picture(of: session.frame, zoom: transform.a)
        let items: DisplayList =
            (outline?.framing(scene, on: session.frame.background, transform: transform, scale: player.scale)
                ?? [DisplayItem(.group(.plain, scene), transform: transform)])
            + player.panels(in: frame, measurer: assets)
        guard !isBare else { return items }
        return [sheet(in: frame), DisplayItem(.group(.clip(Path(frame), FillStyle()), items))]
    }

    private var outline: DeviceOutline? { isBare ? nil : screen.device.map(DeviceOutline.init) }

    private func sheet(in frame: CGRect) -> DisplayItem {
        let color: RGBA = outline == nil ? session?.frame.background ?? .white : Theme.sidebarBackground
        return DisplayItem(.fill(Path(frame), FillStyle(), .color(color)))
    }

    // MARK: Input

    /// - Parameter event: in the window's coordinates.
    func sendToScene(_ event: InputEvent) {
        guard !exporter.isBusy else { return }
        if case .pointerDown = event { panels.subtract([.export, .help]) }
        if case .scroll(_, let distance) = event, zoom.factor > 1 {
            return pan(by: CGSize(width: -distance.width, height: -distance.height))
        }
        // Tenths of a point keep a copied command short.
        session?.send(
            event.applying(toScene).relocated { CGPoint(x: ($0.x * 10).rounded() / 10, y: ($0.y * 10).rounded() / 10) })
    }

    /// - Parameter point: in the window's coordinates; the stage's centre if nil.
    func magnify(by factor: Double, about point: CGPoint? = nil) {
        if session != nil { zoom.magnify(by: factor, about: point ?? stage.frame.center, in: stage.frame) }
    }

    func pan(by distance: CGSize) { zoom.pan(by: distance, in: stage.frame) }

    /// Sends a key to the scene if its focused control can use the key. Otherwise the key is a command.
    func press(_ stroke: Keystroke) {
        if let gallery, selection == nil, panels.isEmpty, gallery.respond(to: stroke, open: select) { return }
        let focus: AccessibilityElement.Role? = session?.player.frame.report.focus
        let isForScene: Bool =
            switch stroke.key {
            case .tab: true
            case .escape: focus != nil && panels.isEmpty && !exporter.isBusy && replayProgress == nil
            case .space, .enter: focus == .button || focus == .toggle || focus == .textField
            case .left, .right, .up, .down, .home, .end: focus == .slider || focus == .textField
            case .character, .backspace, .delete: focus == .textField
            case .pageUp, .pageDown: false
            }
        if isForScene {
            let repeats: Bool = stroke.key.isArrow || focus == .textField && stroke.key != .tab
            if !stroke.isRepeat || repeats { sendToScene(.key(stroke)) }
        } else if let command = PlaygroundCommand(stroke) {
            perform(command)
        }
    }

    func perform(_ command: PlaygroundCommand) {
        switch command {
        case .previousScene: select((selection ?? 0) - 1)
        case .nextScene: select((selection ?? 0) + 1)
        case .restart: restart()
        case .toggleLoop: session?.toggleLoop()
        case .startLoopHere, .endLoopHere: moveLoop(end: command == .endLoopHere, to: session?.clock.time ?? 0)
        case .changeSeed: changeSeed()
        case .zoomIn: magnify(by: 2.0.squareRoot())
        case .zoomOut: magnify(by: 0.5.squareRoot())
        case .zoomToFit: zoom = StageZoom()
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
        case .toggleDark:
            screen.isDark.toggle()
            session?.player.screen = screen
        case .toggleCode: code.toggle()
        case .toggleVSync: usesVSync.toggle()
        case .copyCommand: copyCommand()
        case .export(let kind):
            panels.remove(.export)
            exporter.settings.fitsContent = isScaledToFit
            if let session { exporter.start(kind, of: session) }
        case .dismiss:
            exporter.cancel()
            session?.cancelReplay()
            panels = []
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

    /// Short, since people read and type it.
    private static func newSeed() -> UInt64 { .random(in: 1..<100_000) }

    private func changeSeed() {
        guard let session, !exporter.isBusy else { return }
        guard session.player.scene.usesSeed else {
            return statusLine.show("This scene has no random numbers to change")
        }
        seed = Self.newSeed()
        session.player.seed = seed
        session.replay()
        statusLine.show("Seed \(seed)")
    }

    private var isScaledToFit: Bool { stage.overflows(session?.frame.report.contentFrame ?? .zero) }

    private func restart() {
        let wasPaused: Bool = session?.clock.isPaused ?? false
        if let selection { select(selection) }
        session?.clock.isPaused = wasPaused
    }

    /// Starts the scene again on the next device, since its state may hold lengths of the old screen.
    private func changeDevice() {
        let devices: [Device?] = Device.allCases + [nil]
        screen.device = devices[((devices.firstIndex(of: screen.device) ?? 0) + 1) % devices.count]
        stage.device = screen.device
        restart()
        statusLine.show(screen.device.map { "Device: " + $0.rawValue } ?? "No device")
    }

    private func copyCommand() {
        guard let session, !exporter.isBusy else { return }
        guard !session.galleryScene.arguments.isEmpty else {
            return statusLine.show("The whirl command cannot open a view from another program")
        }
        let command: String = session.renderCommand(fitsContent: isScaledToFit)
        window.copyToClipboard(command)
        try? printOutput(command)
        statusLine.show(
            code.changeCount == 0
                ? "Copied the command that renders this frame"
                : "Copied the command. It needs the dragged values to be saved")
    }
}
