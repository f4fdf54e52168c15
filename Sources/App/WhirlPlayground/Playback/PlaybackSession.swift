/// One scene as it is played in the window: its timeline and its player. Each frame's input and time pass through here
/// on their way to the player.
@MainActor
final class PlaybackSession {
    /// The clock runs on for this many seconds after the scene comes to rest, which keeps clicks apart on the timeline.
    private static let gracePeriod: Double = 0.5
    /// The seconds of real time that a frame may spend on timers and input, so that the window goes on answering.
    private static let frameBudget: Double = 0.04
    /// Finding the control under a click is worth a longer wait than a picture.
    private static let inputBudget: Double = 0.1
    /// How far the clock may lead a scene that cannot keep up, in seconds.
    private static let longestLead: Double = 1 / 30

    let galleryScene: GalleryScene
    let player: Player
    private(set) var timeline: Timeline = Timeline()
    /// Whether the scene was at rest at the furthest time, so that its timeline ends there.
    private(set) var hasEnd: Bool = false
    /// The frame to show: the player's, or an archived one, or the last one while a seek is under way.
    private(set) var frame: SceneFrame = SceneFrame()
    /// Whether the scene has yet to reach the clock after a seek, a reload or a change of overlays. The clock waits.
    private var hasJumped: Bool = true
    /// Whether the frame is an archived one, from before the scene's own time.
    private var isReviewing: Bool = false
    private var hasReachedClock: Bool = false
    /// Whether the scene is to run ahead to the furthest time, so that the timeline has the animations after the clock.
    var needsSurvey: Bool = false
    /// When another run that follows this clock next changes, so that the clock does not stop before it rests.
    var otherChange: Double?

    init(_ galleryScene: GalleryScene, size: CGSize, scale: Double) {
        self.galleryScene = galleryScene
        player = Player(galleryScene.scene, size: size, scale: scale)
        player.budget = Self.frameBudget
    }

    var clock: PlaybackClock {
        get { timeline.clock }
        set { timeline.clock = newValue }
    }

    var loop: PlaybackLoop? {
        get { timeline.loop }
        set { timeline.loop = newValue }
    }

    /// When the next frame is due. Frames keep coming during a drag, which is when their rate matters.
    var nextChange: Double? { loop == nil ? nextSceneChange : clock.time }

    private var nextSceneChange: Double? {
        let hasLaterInput: Bool = player.recording.lastActionTime.map { $0 > player.time } ?? false
        return hasLaterInput || timeline.transcript.isPressed || isReviewing || player.touch(at: clock.time) != nil
            ? clock.time : [player.frame.report.nextChange, otherChange].compactMap(\.self).min()
    }

    /// The real time until the scene wants its next frame, which is infinite while it rests or is paused.
    var secondsToChange: Double {
        guard let next: Double = nextChange, !clock.isPaused else { return .infinity }
        // A busy process wakes the window when its frame is ready.
        if !player.frame.report.isComplete { return FrameMeter.longestWait }
        return next <= clock.time ? 0 : clock.wait(until: next) ?? .infinity
    }

    /// Whether another frame is wanted at once, even while the clock is paused. A busy process says when it is ready.
    var isCatchingUp: Bool { hasJumped && player.frame.report.failure == nil && player.frame.report.isComplete }

    /// How far a long replay has come, from 0 to 1.
    var replayProgress: Double? {
        let isLong: Bool = hasJumped && player.frame.report.failure == nil && player.frame.report.replayCost > 0.25
        return isLong && player.frame.report.time < clock.time ? player.frame.report.time / clock.time : nil
    }

    /// Ends a replay at the time that it has reached.
    func cancelReplay() {
        guard replayProgress != nil else { return }
        clock.time = player.frame.report.time + PlaybackClock.resolution
        player.retreat(to: clock.time)
        hasJumped = false
    }

    var take: Take {
        Take(timeline: timeline, recording: player.recording, size: player.size, hasPlayedOut: hasPlayedOut)
    }

    /// Takes over the clock, the loop and the input of an earlier run of the scene.
    /// - Parameter isSave: as for `replay`.
    func resume(from earlier: Take, isSave: Bool = false) {
        timeline = earlier.timeline
        player.size = earlier.size
        player.adopt(earlier.recording)
        needsSurvey = true
        if isSave, earlier.hasPlayedOut { rewindToLastAnimation() }
    }

    /// Plays the same input to the same moment, after the scene's code has changed within its process.
    /// - Parameter isSave: whether a scene that has come to rest should play its last animation again.
    func replay(isSave: Bool = false) {
        if isSave, hasPlayedOut { rewindToLastAnimation() }
        player.invalidate()
        needsSurvey = true
        seek(to: clock.time)
    }

    /// Whether the clock has stopped by itself, so that a new version would show no motion.
    private var hasPlayedOut: Bool { isResting && !clock.isPaused }

    /// Goes back to just before the latest input that did something, or else to the scene's opening.
    private func rewindToLastAnimation() {
        timeline.furthestTime = player.recording.lastActionTime ?? 0
        player.eraseInput(after: timeline.furthestTime)
        clock.time = player.recording.lastEffectiveOnset.map { $0 - PlaybackLoop.lead } ?? 0
        timeline.lastActivity = clock.time
    }

    /// A loop around the latest press, or the whole scene if there has been none.
    var suggestedLoop: PlaybackLoop {
        PlaybackLoop(around: clock.time, in: player.recording, end: hasEnd ? restTime : nil)
    }

    func toggleLoop() {
        loop = loop == nil ? suggestedLoop : nil
        guard let loop else { return }
        clock.isPaused = false
        startPass(of: loop)
    }

    private func startPass(of loop: PlaybackLoop) {
        timeline.lastActivity = loop.range.lowerBound
        seek(to: loop.range.lowerBound)
    }

    var isResting: Bool { nextChange == nil }

    /// Where the clock stops if the scene is at rest.
    var restTime: Double { max(timeline.furthestTime, endOfActivity) }

    private var endOfActivity: Double { ((timeline.lastActivity + Self.gracePeriod) * 100).rounded() / 100 }

    /// Moves the clock on with real time, unless the scene cannot follow. Then the clock runs slow.
    func tick() {
        if hasJumped { return clock.tick(upTo: 0) }
        let end: Double? = loop?.end(resting: nextSceneChange == nil ? endOfActivity : nil)
        if let end, !clock.isPaused, clock.time >= end - PlaybackClock.resolution {
            loop?.finishPass(at: end)
            if let loop { startPass(of: loop) }
            return
        }
        guard player.frame.report.fellShort, player.frame.report.failure == nil, !isReviewing else {
            return clock.tick(upTo: end ?? (isResting ? restTime : .infinity))
        }
        // Input that was recorded on the way stays in the past.
        let limit: Double = max(player.frame.report.time + Self.longestLead, min(player.recording.lastTime, clock.time))
        if clock.time > limit { clock.time = limit } else { clock.tick(upTo: limit) }
        player.retreat(to: clock.time)
    }

    /// Whether the frame and the player's animations are those of the clock's time.
    var hasArrived: Bool { !hasJumped }

    func inspect(_ request: InspectionRequest?) {
        if (request == nil) != (player.inspection == nil) {
            needsSurvey = true
            hasJumped = true
        }
        player.inspection = request
    }

    /// A scene that is slow to replay is not surveyed, and shows its later animations when it gets to them.
    /// - Returns: false if the scene is still on its way.
    private func survey() -> Bool {
        let report: SceneFrame.Report = player.frame.report
        if player.inspection != nil, clock.time < timeline.furthestTime, report.replayCost < FrameArchive.slowReplay {
            player.show(timeline.furthestTime, fillsHistory: false)
            // Until its first frame, a new version shows the picture of the one before.
            if !hasReachedClock, player.frame.report.isRepeat { frame = player.frame }
            if player.isBehind { return false }
        }
        needsSurvey = false
        return true
    }

    func show() {
        guard !needsSurvey || survey() else { return }
        if nextSceneChange != nil { timeline.lastActivity = max(timeline.lastActivity, clock.time) }
        timeline.furthestTime = max(
            timeline.furthestTime, hasJumped ? clock.time : min(clock.time, player.frame.report.time))
        if clock.time < player.time, let archived: SceneFrame = player.archive.frame(at: clock.time) {
            frame = archived
            isReviewing = true
            hasJumped = false
            if clock.isPaused { clock.time = archived.report.time }
            return
        }
        if isReviewing, clock.time < player.time { hasJumped = true }
        isReviewing = false
        showLive(withAccessibility: false)
    }

    /// - Returns: the accessibility elements, if they are wanted and the scene reached the clock's time.
    @discardableResult
    private func showLive(withAccessibility: Bool) -> [AccessibilityElement]? {
        player.budget = withAccessibility ? Self.inputBudget : Self.frameBudget
        player.show(clock.time, withAccessibility: withAccessibility, fillsHistory: hasJumped)
        let isThere: Bool = player.time == clock.time && !player.isBehind
        if player.isReplaying { hasJumped = true }
        // A first replay is shown as it runs. Later ones would make the picture flicker while one scrubs.
        if isThere || !hasJumped || !hasReachedClock { frame = player.frame }
        guard isThere else { return nil }
        hasJumped = false
        hasReachedClock = true
        timeline.furthestTime = max(timeline.furthestTime, clock.time)
        if clock.time >= timeline.furthestTime { hasEnd = nextSceneChange == nil }
        return player.frame.report.isComplete ? player.frame.report.accessibilityElements : nil
    }

    /// Takes the scene towards a time that the clock need not be able to show, for an export.
    /// - Returns: whether the player's frame is now the frame at that time. If not, call it again.
    func showExactly(_ time: Double, withAccessibility: Bool) -> Bool {
        clock.time = time
        player.budget = Self.inputBudget
        isReviewing = false
        player.show(time, withAccessibility: withAccessibility)
        guard player.time == time, !player.isBehind, player.frame.report.isComplete else { return false }
        frame = player.frame
        return true
    }

    func seek(to time: Double) {
        clock.time = time
        hasJumped = true
    }

    /// Seeks to the next sixtieth of a second or the one before, or among archived frames to the next that there is.
    func step(forwards: Bool) {
        // The clock must not round to just before a simulation's step. The margin covers the division's error.
        let frameNumber: Double = (clock.time * 60).rounded() + (forwards ? 1 : -1)
        let sixtieth: Double = PlaybackClock.rounded(frameNumber / 60 - 1e-9, .up)
        let archived: Double? = player.archive.time(after: clock.time + PlaybackClock.resolution)
        seek(to: forwards && isReviewing ? max(sixtieth, archived ?? 0) : sixtieth)
    }

    func setOverlays(_ overlays: Set<Overlay>) {
        player.overlays = overlays
        hasJumped = true
    }

    /// Recorded input moves with the scene's centre, since most scenes are centred.
    func resize(to size: CGSize, scale: Double) {
        player.scale = scale
        guard size != player.size else { return }
        let shift = CGSize(
            width: (size.width - player.size.width) / 2, height: (size.height - player.size.height) / 2)
        player.shiftRecording(by: shift)
        timeline.transcript.shift(by: shift)
        player.size = size
    }

    /// Gives the scene live input at the clock's time. Anything but a hover erases the input recorded after that time,
    /// and ends the loop.
    func send(_ event: InputEvent) {
        let time: Double = clock.time
        switch event {
        case .pointerMoved where !timeline.transcript.isPressed, .pointerLeft:
            if !isReviewing, !hasJumped, loop == nil { player.recordHover(event, at: time) }
            return
        // A brush of the touchpad must not erase the take.
        case .scroll where loop != nil: return
        default: loop = nil
        }
        needsSurvey = false
        if isReviewing {
            isReviewing = false
            hasJumped = true
        }
        let before: [AccessibilityElement]? = showLive(withAccessibility: true)
        if player.recording.lastTime > time { timeline.transcript.erase(after: time) }
        player.eraseInput(after: time)
        player.record(event, at: time, followsTarget: true)
        let after: [AccessibilityElement]? = before == nil ? nil : showLive(withAccessibility: true)
        timeline.transcript.note(
            event, at: time, before: before ?? timeline.controls, after: after ?? before ?? timeline.controls,
            missesControls: player.recording.lastMissedControls)
        timeline.controls = after ?? before ?? timeline.controls
        timeline.lastActivity = time
        timeline.furthestTime = time
    }
}
