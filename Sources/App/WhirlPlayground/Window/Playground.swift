import Synchronization
import WhirlFonts
import WhirlRendering
import WhirlSDL
import WhirlSourceIndex
import WhirlSystem

/// The window and its event loop, which draws only when something has changed.
///
/// Each frame gives the input to the chrome and lays that out, steps the scene at the stage's size, and then draws the
/// chrome with the scene's picture in it.
@MainActor
package final class Playground {
    package static let defaultSize: CGSize = CGSize(width: 1264, height: 856)

    let window: Window
    let model: PlaygroundModel
    private let chrome: ViewHost
    private let opening: ContinuousClock.Instant = .now
    private var chromeIsAnimating: Bool = false
    private var pacer: FramePacer = FramePacer()
    /// Draws the chrome while the window's own renderer is busy with a slow frame.
    private lazy var overlay: Renderer = window.renderer.makeOverlay()
    /// Whether the chrome has been shown in a later state than the frame that is being drawn has.
    private var isChromeAhead: Bool = false
    /// Whether a frame has been asked for. Any thread may set it.
    private nonisolated static let isStale: Atomic<Bool> = Atomic(true)

    /// - Parameters:
    ///   - isBare: whether to show the scene alone.
    ///   - selection: the scene to show; nil opens on the page of thumbnails.
    ///   - seed: for the scene's random numbers; nil chooses one.
    package init(
        scenes: [GalleryScene], selection: Int? = 0, feed: (any SceneFeed)? = nil, isBare: Bool = false,
        size: CGSize? = nil, screen: ScreenTraits = ScreenTraits(), seed: UInt64? = nil,
        assets: AssetLibrary
    ) throws(RenderError) {
        window = try Window(
            title: "Whirl", size: size ?? (isBare ? screen.device?.size ?? Player.defaultSize : Self.defaultSize),
            rasterizer: assets)
        let model = PlaygroundModel(
            scenes: scenes, selection: selection, feed: feed, screen: screen, seed: seed, isBare: isBare,
            window: window,
            assets: assets)
        self.model = model
        // A bare window or a given size is the scene's own, and the gallery's scenes need the whole stage.
        if scenes.isEmpty, !isBare, size == nil { model.code.toggle() }
        chrome = ViewHost(measurer: assets, isScene: false) { Chrome(model: model) }
        for scene in scenes.map(\.scene) {
            scene.onChangeBetweenFrames { [weak model] in
                Self.wake()
                model?.session?.tick()
                return model?.session?.clock.time ?? 0
            }
        }
    }

    /// Asks for a frame. Any thread may call it.
    package nonisolated static func wake() {
        isStale.store(true, ordering: .relaxed)
        Window.wake()
    }

    /// Runs the event loop until the window is closed.
    /// - Parameter longestSleep: in seconds. Work on the main queue cannot wake SDL, and waits for up to this long.
    package func run(longestSleep: Double = 0.5) {
        let drafts: DraftStore? = model.feed?.drafts
        if let drafts { Termination.onSignal(drafts.printUnsaved) }
        defer { drafts?.printUnsaved() }
        while model.closing != .yes {
            let nextTimer: Double = RunLoop.main.limitDate(forMode: .default)?.timeIntervalSinceNow ?? .infinity
            let events: [Window.Event] = window.nextEvents(
                timeout: min(secondsToNextFrame, nextTimer, longestSleep))
            if Self.isStale.exchange(false, ordering: .relaxed) || !events.isEmpty || secondsToNextFrame <= 0 {
                drawFrame(after: events)
            }
        }
    }

    private var secondsToNextFrame: Double {
        guard !chromeIsAnimating, !model.exporter.isBusy, model.session?.isCatchingUp != true else { return 0 }
        if model.selection == nil, model.gallery?.isComplete == false { return 0 }
        let expiry: Double = model.statusLine.expiry.map { ($0 - .now) / .seconds(1) } ?? .infinity
        let rest: Double? = model.session.flatMap {
            $0.isResting && $0.clock.time < $0.restTime ? $0.clock.wait(until: $0.restTime) : nil
        }
        return min(expiry, model.session?.secondsToChange ?? .infinity, rest ?? .infinity)
    }

    @discardableResult
    func drawFrame(after events: [Window.Event]) -> FrameCost {
        // A save waits for a running export, which goes on with the version that it began with.
        if !model.exporter.isBusy, let scenes: [GalleryScene] = model.feed?.takeNewScenes() {
            model.replaceScenes(with: scenes)
        }
        model.advance()
        var isAbandoned = false
        isChromeAhead = false
        window.renderer.whileBusy = { [self] in
            isAbandoned = !answerInputDuringSlowFrame()
            return !isAbandoned
        }
        defer { window.renderer.whileBusy = nil }
        let cost = FrameCost(on: window.renderer, scale: window.scale) {
            updateChrome(after: events)
            if model.closing != .yes { model.stepScene() }
            return (chromePicture(), background)
        } finish: {
            // Waiting for the GPU costs speed, so it is done only while the frame-rate panel is open.
            if model.panels.contains(.frameRate) { window.renderer.finish() }
        }
        if isAbandoned || cost.statistics.isProvisional { Self.isStale.store(true, ordering: .relaxed) }
        guard !isAbandoned else { return cost }
        if let refusal: RenderError = cost.statistics.refusal {
            model.statusLine.warn(refusal.description)
            if let session: PlaybackSession = model.session { model.stage.showBackground(of: session) }
            window.renderer.draw(chromePicture(), scale: window.scale, background: background)
        }
        window.renderer.present(overlay: isChromeAhead ? overlay : nil)
        if model.usesVSync { pacer.wait(rate: window.refreshRate) }
        if let session: PlaybackSession = model.session {
            model.readouts.record(cost, of: session, refreshRate: window.refreshRate)
        }
        return cost
    }

    private var background: RGBA { model.isBare ? model.session?.frame.background ?? .white : Theme.window }

    /// Handles the input that has come since a slow frame began, and shows the chrome around the last picture.
    /// - Returns: whether the slow frame is still wanted.
    private func answerInputDuringSlowFrame() -> Bool {
        let events: [Window.Event] = window.nextEvents(timeout: 0)
        // A scene repeats its last picture while it works on the next, as it does just after a save.
        let isRepeat: Bool = model.session.map { $0.frame.report.isRepeat && !$0.frame.report.isComplete } ?? false
        let isOutdated: Bool = (isRepeat || model.feed?.hasWaitingSave == true) && !model.exporter.isBusy
        guard model.closing != .yes else { return false }
        guard !events.isEmpty else { return !isOutdated }
        let session: PlaybackSession? = model.session
        updateChrome(after: events)
        model.stage.showHole()
        overlay.draw(chromePicture(), scale: window.scale, background: background)
        window.renderer.present(overlay: overlay)
        isChromeAhead = true
        Self.isStale.store(true, ordering: .relaxed)
        return model.session === session && model.closing != .yes && !isOutdated
    }

    private var chromeRequest: FrameRequest {
        FrameRequest(time: (.now - opening) / .seconds(1), size: window.size, scale: window.scale)
    }

    /// Delivers the input, and lays the chrome out, which gives the stage its frame.
    private func updateChrome(after events: [Window.Event]) {
        var request: FrameRequest = chromeRequest
        for case .zoom(let factor, let point) in events { model.stage.magnify(by: factor, about: point) }
        for case .pan(let distance) in events { model.stage.pan(by: distance) }
        func deliverPointerEvents() {
            if !request.input.isEmpty { chrome.update(for: request) }
            request.input = []
        }
        for windowEvent in events {
            if case .shortcut(let stroke) = windowEvent {
                deliverPointerEvents()
                model.pressShortcut(stroke)
            }
            if case .pick(let point) = windowEvent { model.pick(at: point) }
            guard case .input(let event) = windowEvent else { continue }
            if case .key(let stroke) = event {
                deliverPointerEvents()
                model.press(stroke)
                continue
            }
            if case .pointerDown(let point) = event {
                deliverPointerEvents()
                model.code.giveUpFocus(toPressAt: point)
            }
            // Coalesce consecutive moves, since only the last would be seen.
            if case .pointerMoved = event, case .pointerMoved = request.input.last?.event { request.input.removeLast() }
            request.input.append(TimedInput(event, at: request.time))
        }
        chrome.update(for: request)
        if events.contains(.quit) { model.requestClose() }
    }

    private func chromePicture() -> DisplayList {
        if let feed: any SceneFeed = model.feed { model.readouts.refresh(from: feed) }
        if let session: PlaybackSession = model.session { model.readouts.refresh(from: session) }
        let stageFrame: CGRect = model.stage.layout.frame
        let frame: SceneFrame = chrome.frame(for: chromeRequest)
        // A readout may have taken room from the stage.
        if model.stage.layout.frame != stageFrame { Self.isStale.store(true, ordering: .relaxed) }
        chromeIsAnimating = frame.report.nextChange != nil
        return frame.displayList
    }
}
