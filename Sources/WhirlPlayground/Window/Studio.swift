import Observation
import WhirlSDL

/// The state of the window, which its chrome shows and its commands change.
@MainActor @Observable
final class Studio {
    private static let messageDuration: Double = 4

    let isBare: Bool
    private(set) var scenes: [Playable]
    private(set) var selection: Int?
    private(set) var overlays: Set<Overlay> = [.hints]
    private(set) var panels: Set<Panel> = []
    var exportSettings: ExportSettings = ExportSettings()
    var usesVSync: Bool = true { didSet { window.usesVSync = usesVSync } }
    private(set) var message: (text: String, expiry: ContinuousClock.Instant)?
    private(set) var exportProgress: Double?
    var meter: FrameMeter = FrameMeter()
    var transport: Transport = Transport()
    /// Frames a second, or why there are none.
    var rateText: String = ""
    var isCompiling: Bool = false
    var problem: String?

    let window: Window
    private let resources: Resources
    @ObservationIgnored private(set) var take: Take?
    @ObservationIgnored private var export: ExportJob?
    @ObservationIgnored private var stage: Stage
    @ObservationIgnored private var toScene: CGAffineTransform = .identity
    @ObservationIgnored private var reported: Set<Notice> = []

    init(scenes: [Playable], selection: Int, isBare: Bool, window: Window, resources: Resources) {
        (self.scenes, self.isBare, self.window, self.resources) = (scenes, isBare, window, resources)
        stage = Stage(frame: CGRect(origin: .zero, size: window.size), isBare: isBare)
        window.renderer.onWarning = { [weak self] in self?.receive(.warning($0)) }
        select(selection)
        if window.renderer.isSoftware { receive(.warning(Renderer.softwareWarning)) }
    }

    var isExporting: Bool { export != nil }

    // MARK: Scenes

    func select(_ index: Int) {
        guard scenes.indices.contains(index) else { return }
        cancelExport()
        (take?.playable.scene as? ViewHost)?.stop()
        let take: Take = Take(scenes[index], size: stage.sceneSize, scale: window.scale)
        take.clock.speed = self.take?.clock.speed ?? 1
        take.setOverlays(overlays)
        take.player.onNotice = { [weak self] in self?.receive($0) }
        (self.take, selection, meter, reported) = (take, index, FrameMeter(), [])
        window.renderer.forgetWarnings()
        window.title = "\(scenes[index].title) - Whirl"
    }

    /// Shows new versions, at the same time and with the same slider values.
    func replaceScenes(with newScenes: [Playable]) {
        let earlier: Take? = take
        scenes = newScenes
        select(newScenes.firstIndex { $0.name == earlier?.playable.name } ?? 0)
        if let earlier { take?.resume(from: earlier) }
    }

    /// Moves the scene on to the present, or an export by a frame.
    func advance() {
        if let message, message.expiry <= .now { self.message = nil }
        guard let take else { return }
        guard let export else { return take.tick() }
        attempt {
            exportProgress = export.progress
            guard let paths: [String] = try export.step() else { return }
            cancelExport()
            announce(paths.count > 1 ? "Saved \(paths.count) files, from \(paths[0])" : "Saved \(paths[0])")
        }
    }

    /// The scene and its overlays, in the window's coordinates.
    func picture(in frame: CGRect) -> DisplayList {
        stage = Stage(frame: frame, isBare: isBare)
        guard let take else { return [] }
        if export == nil {
            take.resize(to: stage.sceneSize, scale: window.scale)
            take.show()
        }
        let player: Player = take.player
        let transform: CGAffineTransform = stage.transform(
            fitting: player.frame.report.contentFrame, scale: player.scale)
        if !take.transcript.isPressed { toScene = transform.inverted() }
        let items: DisplayList =
            [DisplayItem(.group(.plain, player.picture(zoom: transform.a)), transform: transform)]
            + player.panels(in: frame, measurer: resources)
        guard !isBare else { return items }
        let sheet: DisplayItem = DisplayItem(.fill(Path(frame), FillStyle(), .color(player.frame.background)))
        return [sheet, DisplayItem(.group(.clip(Path(frame), FillStyle()), items))]
    }

    // MARK: Input

    /// - Parameter event: in the window's coordinates.
    func sendToScene(_ event: InputEvent) {
        guard export == nil else { return }
        if case .pointerDown = event { panels.subtract([.export, .help]) }
        // Tenths of a point keep a copied command short.
        take?.send(
            event.applying(toScene).relocated { CGPoint(x: ($0.x * 10).rounded() / 10, y: ($0.y * 10).rounded() / 10) })
    }

    /// The control that has the keyboard gets the keys that it can use, and the rest are commands.
    func press(_ stroke: Keystroke) {
        let focus: Landmark.Role? = take?.player.frame.report.focus
        let isForScene: Bool =
            switch stroke.key {
            case .tab: true
            case .escape: focus != nil && panels.isEmpty && export == nil
            case .space, .enter: focus == .button || focus == .toggle
            case .left, .right, .up, .down, .home, .end: focus == .slider
            default: false
            }
        if isForScene { sendToScene(.key(stroke)) } else if let command = Command(stroke.key) { perform(command) }
    }

    func perform(_ command: Command) {
        switch command {
        case .previousScene: select((selection ?? 0) - 1)
        case .nextScene: select((selection ?? 0) + 1)
        case .restart: restart()
        case .togglePause: take?.clock.isPaused.toggle()
        case .stepBack: step(by: -1)
        case .stepForward: step(by: 1)
        case .skipBack: take?.seek(to: (take?.clock.time ?? 0) - 1)
        case .skipForward: take?.seek(to: (take?.clock.time ?? 0) + 1)
        case .changeSpeed: take?.clock.speed = SceneClock.speeds.first { $0 < take?.clock.speed ?? 1 } ?? 1
        case .toggle(let overlay):
            overlays.formSymmetricDifference([overlay])
            take?.setOverlays(overlays)
        case .open(let panel): panels.formSymmetricDifference([panel])
        case .toggleVSync: usesVSync.toggle()
        case .copyCommand: copyCommand()
        case .export(let kind): startExport(kind)
        case .dismiss:
            if export != nil { announce("The export was cancelled") }
            cancelExport()
            panels = []
        }
    }

    func scrub(to time: Double) {
        take?.clock.isPaused = true
        take?.seek(to: time)
    }

    private func step(by frames: Double) {
        scrub(to: (((take?.clock.time ?? 0) * 60).rounded() + frames) / 60)
    }

    private func restart() {
        let wasPaused: Bool = take?.clock.isPaused ?? false
        select(selection ?? 0)
        take?.clock.isPaused = wasPaused
    }

    // MARK: Taking away

    private func copyCommand() {
        guard let take, export == nil else { return }
        guard !take.playable.arguments.isEmpty else {
            return announce("The whirl command cannot open a view from another program")
        }
        let command: String = take.renderCommand()
        window.copyToClipboard(command)
        FileHandle.standardOutput.write(Data((command + "\n").utf8))
        announce("Copied the command that renders this frame")
    }

    private func startExport(_ kind: ExportKind) {
        guard let take, export == nil else { return }
        panels.remove(.export)
        attempt { export = try ExportJob(kind, of: take, settings: exportSettings, resources: resources) }
    }

    private func cancelExport() {
        export?.end()
        (export, exportProgress) = (nil, nil)
    }

    // MARK: Messages

    private func attempt(_ work: () throws -> Void) {
        do {
            try work()
        } catch {
            cancelExport()
            announce("\(error)")
            report("\(error)")
        }
    }

    private func announce(_ text: String) {
        message = (text, .now + .seconds(Self.messageDuration))
    }

    private func receive(_ notice: Notice) {
        switch notice {
        case .copy(let text): window.copyToClipboard(text)
        case .hint: break
        case .warning(let text):
            guard reported.insert(notice).inserted else { return }
            announce("Warning: " + text)
            report("warning: " + text)
        }
    }
}
