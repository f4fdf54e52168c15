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
    var screen: ScreenTraits
    @ObservationIgnored var seed: UInt64
    var overlays: Set<Overlay> = [.hints]
    var panels: Set<Panel> = []
    var usesVSync: Bool = true { didSet { window.usesVSync = usesVSync } }

    let window: Window
    let feed: (any SceneFeed)?
    let stage: Stage
    let readouts: Readouts = Readouts()
    let statusLine: StatusLine = StatusLine()
    let sidebar: SidebarState = SidebarState()
    let exporter: Exporter
    let code: CodeModel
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
        code.replay = { [unowned self] in session?.replay(isSave: $0) }
        window.renderer.onWarning = statusLine.warn
        if let selection { select(selection) }
    }

    /// Whether the window shows the scene alone.
    var isBare: Bool { stage.layout.isBare }

    /// Short, since people read and type it.
    static func newSeed() -> UInt64 { .random(in: 1..<100_000) }

    func select(_ index: Int) {
        guard scenes.indices.contains(index) else { return }
        // A save or a restart keeps the zoom, and repeats no warning.
        if scenes[index].name != session?.galleryScene.name {
            stage.zoom = StageZoom()
            statusLine.forgetWarnings()
        }
        stopScene()
        let session = PlaybackSession(scenes[index], size: stage.layout.sceneSize, scale: window.scale)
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
        readouts.resetMeter()
        window.renderer.forgetWarnings()
        window.title = "\(scenes[index].title) - Whirl"
    }

    private func stopScene() {
        exporter.cancel()
        session?.galleryScene.scene.stop()
    }

    func showGallery() {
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

    /// Runs the scene's frame at the stage's size, and puts it on the stage.
    func stepScene() {
        guard let session else { return }
        if !exporter.isBusy {
            session.resize(to: stage.layout.sceneSize, scale: window.scale)
            session.show()
        }
        stage.show(session)
    }
}
