import Synchronization
import WhirlFonts
import WhirlRendering
import WhirlSDL

/// The window and its event loop, which draws only when something has changed.
///
/// Each frame sends the input to the chrome, whose viewport runs the scene, and renders and presents the display list
/// that comes back.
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
    private var isClosed: Bool = false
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
            title: "Whirl", size: size ?? (isBare ? screen.device?.size ?? StageLayout.sceneSize : Self.defaultSize),
            rasterizer: assets)
        let model = PlaygroundModel(
            scenes: scenes, selection: selection, feed: feed, screen: screen, seed: seed, isBare: isBare,
            window: window,
            assets: assets)
        self.model = model
        // A bare window or a given size is the scene's own, and the gallery's scenes need the whole stage.
        if scenes.isEmpty, !isBare, size == nil { model.code.toggle() }
        chrome = ViewHost(measurer: assets, isScene: false) { Chrome(model: model) }
        for case let host as ViewHost in scenes.map(\.scene) {
            host.timeOfChangeBetweenFrames = { [weak model] in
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
        while !isClosed {
            let nextTimer: Double = RunLoop.main.limitDate(forMode: .default)?.timeIntervalSinceNow ?? .infinity
            let events: [Window.Event] = window.nextEvents(
                timeout: min(secondsToNextFrame, nextTimer, longestSleep))
            if events.contains(.quit) { return }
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
        return min(expiry, secondsToSceneChange, rest ?? .infinity)
    }

    private var secondsToSceneChange: Double {
        guard let session: PlaybackSession = model.session, let next: Double = session.nextChange,
            !session.clock.isPaused
        else { return .infinity }
        // A busy process wakes the window when its frame is ready.
        if !session.player.frame.report.isComplete { return FrameMeter.longestWait }
        return next <= session.clock.time ? 0 : session.clock.wait(until: next) ?? .infinity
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
            (picture(after: events), background)
        } finish: {
            // Waiting for the GPU costs speed, so it is done only while the frame-rate panel is open.
            if model.panels.contains(.frameRate) { window.renderer.finish() }
        }
        if isAbandoned || cost.statistics.isProvisional { Self.isStale.store(true, ordering: .relaxed) }
        guard !isAbandoned else { return cost }
        if let refusal: RenderError = cost.statistics.refusal {
            model.statusLine.warn(refusal.description)
            drawChrome(around: .blank, on: window.renderer, after: [])
        }
        window.renderer.present(overlay: isChromeAhead ? overlay : nil)
        if model.usesVSync { pacer.wait(rate: window.refreshRate) }
        if let session: PlaybackSession = model.session {
            model.meter.add(cost, of: session, wait: secondsToSceneChange, refreshRate: window.refreshRate)
            if let figures: FrameMeter.Figures = model.meter.takeFigures() { model.figures = figures }
        }
        // The chrome was laid out before the scene ran, so it may be a frame behind.
        if refreshChrome() { Self.isStale.store(true, ordering: .relaxed) }
        return cost
    }

    private var background: RGBA { model.isBare ? model.session?.frame.background ?? .white : Theme.window }

    /// Handles the input that has come since a slow frame began, and shows the chrome around the last picture.
    /// - Returns: whether the slow frame is still wanted.
    private func answerInputDuringSlowFrame() -> Bool {
        let events: [Window.Event] = window.nextEvents(timeout: 0)
        isClosed = events.contains(.quit)
        guard !events.isEmpty, !isClosed else { return !isClosed }
        let session: PlaybackSession? = model.session
        drawChrome(around: .hole, on: overlay, after: events)
        window.renderer.present(overlay: overlay)
        isChromeAhead = true
        Self.isStale.store(true, ordering: .relaxed)
        return model.session === session
    }

    private func drawChrome(
        around stage: PlaygroundModel.StageContent, on renderer: Renderer, after events: [Window.Event]
    ) {
        model.stageContent = stage
        defer { model.stageContent = .scene }
        renderer.draw(picture(after: events), scale: window.scale, background: background)
    }

    private func picture(after events: [Window.Event]) -> DisplayList {
        let time: Double = (.now - opening) / .seconds(1)
        var request = FrameRequest(time: time, size: window.size, scale: window.scale)
        for case .zoom(let factor, let point) in events { model.magnify(by: factor, about: point) }
        for case .pan(let distance) in events { model.pan(by: distance) }
        for case .input(let event) in events {
            if case .key(let stroke) = event {
                // Deliver the pointer events that came before the key first.
                if !request.input.isEmpty { _ = chrome.frame(for: request) }
                request.input = []
                model.press(stroke)
                continue
            }
            // Coalesce consecutive moves, since only the last would be seen.
            if case .pointerMoved = event, case .pointerMoved = request.input.last?.event { request.input.removeLast() }
            request.input.append(TimedInput(event, at: time))
        }
        refreshChrome()
        let frame: SceneFrame = chrome.frame(for: request)
        chromeIsAnimating = frame.report.nextChange != nil
        return frame.displayList
    }

    /// Copies the state of the session and the feed into the model. Only values that differ are set, so that the bodies
    /// which read the others are not evaluated again.
    /// - Returns: whether any value changed.
    @discardableResult
    private func refreshChrome() -> Bool {
        var hasChanged = false
        func set<Value: Equatable>(_ keyPath: ReferenceWritableKeyPath<PlaygroundModel, Value>, to value: Value) {
            guard model[keyPath: keyPath] != value else { return }
            model[keyPath: keyPath] = value
            hasChanged = true
        }
        set(\.isCompiling, to: model.feed?.isCompiling ?? false)
        set(\.problem, to: model.feed?.problem)
        guard let session: PlaybackSession = model.session else { return hasChanged }
        set(\.transport, to: TransportState(session))
        set(\.replayProgress, to: session.replayProgress.map { ($0 * 100).rounded(.down) / 100 })
        let isMoving: Bool = !session.clock.isPaused && !session.isResting && session.replayProgress == nil
        let speed: Double? = isMoving ? model.meter.slowSpeed : nil
        set(\.slowSpeed, to: speed.map { max(0.01, ($0 * 100).rounded() / 100) })
        let rate: String = model.meter.rate.map { String(format: $0 < 3 ? "%.1f fps" : "%.0f fps", $0) } ?? "… fps"
        set(
            \.rateText,
            to: session.clock.isPaused
                ? "Paused"
                : session.isResting
                    ? "At rest"
                    : !isMoving
                        ? "Replaying"
                        : secondsToSceneChange > FrameMeter.longestWait ? "Waiting" : rate)
        return hasChanged
    }
}
