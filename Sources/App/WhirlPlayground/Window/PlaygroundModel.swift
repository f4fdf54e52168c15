import Observation
import WhirlFonts
import WhirlRendering
import WhirlSDL

/// The window's scenes, the one that is playing, and the user's choices. Each other part of the window has a model of
/// its own here.
@MainActor @Observable
final class PlaygroundModel {
    private(set) var scenes: [GalleryScene]
    /// Nil while the page of thumbnails is shown.
    private(set) var selection: Int?
    @ObservationIgnored private(set) var session: PlaybackSession?
    @ObservationIgnored var comparison: Comparison? { didSet { oldValue?.stop() } }
    var screen: ScreenTraits
    @ObservationIgnored var seed: UInt64
    var overlays: Set<Overlay> = [.hints]
    var panels: Set<Panel> = []
    var closing: Closing = .no
    /// By name, the input that the user gave to scenes that are no longer on the stage.
    @ObservationIgnored private var takes: [String: Take] = [:]
    var usesVSync: Bool = true { didSet { window.usesVSync = usesVSync } }

    let window: Window
    let feed: (any SceneFeed)?
    let stage: Stage
    let readouts: Readouts = Readouts()
    let statusLine: StatusLine = StatusLine()
    let sidebar: SidebarState = SidebarState()
    let exporter: Exporter
    let code: CodeModel
    let timeline: TimelineModel
    let picker: ViewPicker
    /// Nil unless the scenes are the bundled ones.
    let gallery: Gallery?

    init(
        scenes: [GalleryScene], selection: Int?, feed: (any SceneFeed)?, screen: ScreenTraits, seed: UInt64?,
        isBare: Bool, window: Window, assets: AssetLibrary
    ) {
        self.scenes = scenes
        self.feed = feed
        self.screen = screen
        self.seed = seed ?? Self.newSeed()
        self.window = window
        let layout = StageLayout(frame: CGRect(origin: .zero, size: window.size), isBare: isBare, device: screen.device)
        stage = Stage(layout: layout, measurer: assets)
        gallery = scenes.count > 1 && !isBare ? Gallery(scenes) : nil
        exporter = Exporter(assets: assets, statusLine: statusLine)
        code = CodeModel(provider: feed, statusLine: statusLine, exporter: exporter)
        timeline = TimelineModel(code: code, statusLine: statusLine)
        picker = ViewPicker(code: code)
        code.replay = { [unowned self] in
            session?.replay(isSave: $0)
            replayComparison()
        }
        window.renderer.onWarning = statusLine.warn
        if let selection { select(selection) }
    }

    /// Whether the window shows the scene alone.
    var isBare: Bool { stage.layout.isBare }

    /// Short, since people read and type it.
    static func newSeed() -> UInt64 { .random(in: 1..<100_000) }

    /// Shows a scene, with the input that it had when it was last shown.
    func select(_ index: Int) {
        guard scenes.indices.contains(index) else { return }
        stopScene()
        start(index, from: takes[scenes[index].name])
    }

    /// Starts the scene again, and forgets its input.
    func restart() {
        guard let selection, let earlier: PlaybackSession = session else { return }
        stopScene()
        takes[earlier.galleryScene.name] = nil
        start(selection, from: nil)
        session?.clock.isPaused = earlier.clock.isPaused
    }

    private func start(_ index: Int, from take: Take?, isSave: Bool = false) {
        // A save or a restart keeps the zoom, and repeats no warning.
        if scenes[index].name != session?.galleryScene.name {
            stage.zoom = StageZoom()
            statusLine.forgetWarnings()
            timeline.choose(nil)
            picker.dismiss()
            readouts.forgetPrinted()
        }
        stage.layout.minimumSize = scenes[index].minimumSize
        let session = PlaybackSession(scenes[index], size: stage.layout.sceneSize, scale: window.scale)
        session.player.screen = screen
        session.player.seed = seed
        feed?.prepare(sceneAt: index, on: screen.device)
        // A blank that stands for a scene leaves the take for the scene itself.
        if let take, scenes[index].isReady { session.resume(from: take, isSave: isSave) }
        session.clock.speed = self.session?.clock.speed ?? 1
        session.setOverlays(overlays)
        session.player.onNotice = { [statusLine, window] notice in
            if case .warning(let text) = notice { statusLine.warn(text) }
            if case .copy(let text) = notice { window.copyToClipboard(text) }
        }
        self.session = session
        selection = index
        readouts.resetMeter()
        window.renderer.forgetWarnings()
        window.title = "\(scenes[index].title) - Whirl"
    }

    private func stopScene() {
        exporter.cancel()
        guard let session else { return }
        session.galleryScene.scene.stop()
        guard session.galleryScene.isReady else { return }
        takes[session.galleryScene.name] = session.player.recording.lastActionTime == nil ? nil : session.take
    }

    func showGallery() {
        guard let gallery, let selection else { return }
        stopScene()
        session = nil
        comparison = nil
        self.selection = nil
        gallery.highlighted = min(selection, gallery.scenes.count - 1)
        panels = []
        window.title = "Whirl"
    }

    /// Shows the scenes of a reload, replaying the input up to the current time. The input follows a scene whose name has
    /// changed, and a scene that had come to rest plays its last animation.
    func replaceScenes(with newScenes: [GalleryScene]) {
        let earlier: PlaybackSession? = session?.galleryScene.isReady == true ? session : nil
        stopScene()
        scenes = newScenes
        let index: Int = feed?.selection ?? 0
        start(index, from: takes[scenes[index].name] ?? earlier?.take, isSave: earlier != nil)
    }

    /// Advances the scene's clock to the present, or a running export by one step.
    func advance() {
        statusLine.expire()
        if selection == nil { gallery?.makeNextThumbnail(scale: window.scale) }
        code.refresh()
        if exporter.isBusy { exporter.step() } else { session?.tick() }
    }

    /// Runs the scene's frame at the stage's size, and puts it on the stage.
    func stepScene() {
        guard let session else { return }
        if !exporter.isBusy {
            session.resize(to: stage.layout.sceneSize, scale: window.scale)
            session.inspect(inspection(of: session))
            session.show()
            timeline.refresh(from: session)
            picker.refresh(from: session)
            // An answer can lead to another question, as a click does to the view that it chose.
            if inspection(of: session) != session.player.inspection { Playground.wake() }
        }
        guard !stepComparison() else { return }
        stage.show(session, outlines: ViewOutlines(picker: picker, report: session.frame.report.inspection))
    }

    /// What the timeline, the picker and the code panel want to know of the next frame; nil while none needs a record.
    private func inspection(of session: PlaybackSession) -> InspectionRequest? {
        guard timeline.isOpen || picker.isActive else { return nil }
        var request: InspectionRequest = picker.request
        request.chosenAnimations = timeline.chosenRow?.groups.map(\.id) ?? []
        request.chosenSites = code.hoveredLine.map { session.player.scene.sites(onLine: $0.number, at: $0.path) } ?? []
        return request
    }
}
