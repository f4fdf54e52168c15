/// Shows a scene at any time, by sending it a `FrameRequest` with the input that is due: the start of every frame of a
/// scene. A scene's time cannot go back, so going back restarts the scene and replays the recorded input.
@MainActor
package final class Player {
    package nonisolated static let defaultSize: CGSize = CGSize(width: 1000, height: 720)

    package let scene: any RunningScene
    package var size: CGSize
    package var scale: Double
    package var screen: ScreenTraits {
        // A simulation draws only in its steps, and the clock may be paused.
        didSet { if screen != oldValue, detector.stepsFrom != nil { invalidate() } }
    }
    /// Decides the scene's random numbers. Even with none chosen, a replay must have the same.
    package var seed: UInt64 = .random(in: .min ... .max) { didSet { invalidate() } }
    /// The time last asked for. With a `budget`, the frame may be from before it.
    package private(set) var time: Double = 0
    package private(set) var frame: SceneFrame = SceneFrame()
    /// How many frames the scene has made, not counting repeats.
    private(set) var newFrameCount: Int = 0
    /// Called for each of the scene's notices, but during a replay not for hints or the clipboard.
    package var onNotice: (Notice) -> Void = { _ in }
    /// Whether each frame asks the scene to discard its caches, for a benchmark.
    package var isCold: Bool = false
    /// False while a vector file is made.
    package var snapsToPixels: Bool = true
    /// The name of the control that a script is about to use.
    var scriptTarget: String?
    /// Whether the clock waits for background work even with a `budget`, as it must for an export.
    var waitsForWork: Bool = false {
        didSet { if waitsForWork, frame.report.skippedWork { invalidate() } }
    }
    /// The seconds of real time that `show` may take; nil waits for the very frame.
    var budget: Double?
    package var overlays: Set<Overlay> = [] {
        didSet { if !overlays.subtracting(oldValue).isDisjoint(with: [.onion, .plot]) { mustRestart = true } }
    }
    /// What to ask about each frame. Setting or clearing it starts the scene again, with a record or without.
    package var inspection: InspectionRequest? {
        didSet {
            if (oldValue == nil) != (inspection == nil) { mustRestart = true }
            // Those frames answer other questions.
            if inspection != oldValue { archive = FrameArchive() }
        }
    }
    /// Filled only while there is an `inspection`.
    private(set) var animations: AnimationLog = AnimationLog()
    /// The end of what the scene has printed since it last started.
    private(set) var printed: String = ""

    private(set) var history: FrameHistory = FrameHistory()
    /// Filled only with a `budget`, when someone is watching.
    private(set) var archive: FrameArchive = FrameArchive()
    /// Where the replay that is under way ends.
    private var replayEnd: Double?
    private var slowestReplay: Double = 0
    private(set) var recording: InputRecording = InputRecording()
    /// How many of the recorded events the scene has received since it last started.
    private var delivered: Int = 0
    private var mustRestart: Bool = true
    private var detector: StepDetector = StepDetector()

    package init(_ scene: any RunningScene, size: CGSize, scale: Double = 1, screen: ScreenTraits = ScreenTraits()) {
        self.scene = scene
        self.size = size
        self.scale = scale
        self.screen = screen
    }

    /// Adds input, which the scene gets when it is shown at that time or later.
    /// - Parameter followsTarget: whether a replay aims the event at the control that it first went to.
    package func record(_ event: InputEvent, at time: Double, followsTarget: Bool = false) {
        recording.add(event, at: time, followsTarget: followsTarget)
    }

    /// Forgets the input after a time, as when the user acts after scrubbing back.
    func eraseInput(after time: Double) {
        recording.erase(after: time)
        animations.forgetEarlierRuns()
        detector.forget(after: time)
        delivered = min(delivered, recording.inputs.count)
    }

    /// Whether the scene has yet to reach the time last asked for.
    var isBehind: Bool { frame.report.time < time && frame.report.failure == nil }

    /// Whether the scene is on its way to a time that it has been at.
    var isReplaying: Bool { replayEnd != nil }

    /// Takes back the last request as far as an earlier time, which a scene that is behind has not passed.
    func retreat(to earlier: Double) {
        time = min(time, earlier)
        replayEnd = nil
    }

    /// Records a move of the pointer while no button is held, unless there is later input.
    func recordHover(_ event: InputEvent, at time: Double) {
        if recording.lastTime <= time { delivered = min(delivered, recording.addHover(event, at: time)) }
    }

    /// Moves every recorded location, as when a centred scene is resized.
    func shiftRecording(by distance: CGSize) { recording.shift(by: distance) }

    /// Takes over the input that was given to an earlier version of the scene.
    func adopt(_ earlier: InputRecording) {
        recording = earlier
        invalidate()
    }

    /// Makes the next frame restart and replay. Call it after the scene's code has changed, or another player has run it.
    func invalidate() {
        animations.beginRun()
        animations.forgetEarlierRuns()
        mustRestart = true
        archive = FrameArchive()
        detector.forget(after: 0)
    }

    /// Brings the scene to a time, or as near as the budget allows, and returns its frame.
    /// - Parameter fillsHistory: whether to run the skipped frames that the onion skins need.
    @discardableResult
    package func show(_ target: Double, withAccessibility: Bool = false, fillsHistory: Bool = true) -> SceneFrame {
        let deadline: ContinuousClock.Instant? = budget.map { .now + .seconds($0) }
        // Most simulations show themselves in their first step, when there is little to play again. The window sees that
        // step anyway.
        let firstStep: Double = 1 / 60
        if budget == nil, scene.hasOwnProcess, time < firstStep, target > firstStep {
            play(to: firstStep, withAccessibility: false, fillsHistory: true, deadline: nil)
        }
        repeat {
            play(
                to: target, withAccessibility: withAccessibility, fillsHistory: fillsHistory || mustRestart,
                deadline: deadline)
        } while mustRestart
        return frame
    }

    /// Stops early if the scene turns out to need playing again.
    private func play(
        to target: Double, withAccessibility: Bool, fillsHistory: Bool, deadline: ContinuousClock.Instant?
    ) {
        if mustRestart || target < time {
            replayEnd = budget != nil && target > 0 || target < time ? target : nil
            mustRestart = true
            delivered = 0
            time = 0
            history = FrameHistory()
            printed = ""
            animations.beginRun()
            archive = FrameArchive()
        }
        for moment in fillsHistory ? moments(before: target) : [] {
            step(to: moment)
            if mustRestart || deadline.map({ isBehind || .now > $0 }) == true { return }
        }
        step(to: target, withAccessibility: withAccessibility)
    }

    /// The frames to make on the way to a time: those that the detector or the overlays need, and after a slow replay the
    /// last second's, so that further steps back find them in the archive.
    private func moments(before target: Double) -> [Double] {
        let start: Double = mustRestart ? -1 : isBehind ? time.nextDown : time
        let overlaid: [Double] = FrameHistory.moments(after: start, before: target, for: overlays)
        let probes: [Double] = detector.probes(after: start, before: target)
        guard probes.isEmpty else { return (probes + overlaid).sorted() }
        guard overlaid.isEmpty, budget != nil, replayEnd != nil, slowestReplay > FrameArchive.slowReplay else {
            return overlaid
        }
        return FrameHistory.moments(after: start, before: target, span: 1, rate: 60)
    }

    /// Throws if the scene has trapped or hung.
    package func throwIfFailed() throws(SceneFailure) {
        if let failure: String = frame.report.failure { throw SceneFailure(description: failure) }
    }

    private func step(to target: Double, withAccessibility: Bool = false) {
        let due: ArraySlice<TimedInput> = recording.inputs[delivered...].prefix { $0.time <= target }
        var request = FrameRequest(time: target, size: size, scale: scale, input: Array(due))
        request.restarts = mustRestart
        request.screen = screen
        request.seed = scene.hasOwnProcess ? seed : nil
        request.stepsFrom = detector.stepsFrom
        request.waitsForWork = budget == nil || waitsForWork
        request.discardsCaches = isCold
        request.budget = budget
        request.snapsToPixels = snapsToPixels
        request.wantsAccessibility = withAccessibility || overlays.contains(.points) || overlays.contains(.onion)
        request.scriptTarget = scriptTarget
        request.inspection = inspection
        if overlays.contains(.plot) {
            request.inspection = inspection ?? InspectionRequest()
            request.inspection?.plotSpan = FrameHistory.span
        }
        frame = scene.frame(for: request)
        let onset: Double = due.last?.time ?? time
        time = target
        delivered += due.count
        mustRestart = false
        guard !frame.report.isRepeat else { return }
        for notice in frame.report.notices {
            switch notice {
            case .warning: onNotice(notice)
            case .hint, .copy: if replayEnd == nil { onNotice(notice) }
            }
        }
        if scene.hasOwnProcess, frame.report.failure == nil {
            mustRestart = detector.examine(frame.report, nextInput: recording.firstTime)
        }
        guard !mustRestart else { return }
        newFrameCount += 1
        recording.accept(frame.report.receipts)
        if let text: String = frame.report.printed { printed = String((printed + text).suffix(2000)) }
        if let report: InspectionReport = frame.report.inspection {
            animations.add(report.animations, at: frame.report.time)
        }
        history.add(frame, at: frame.report.time, onset: onset, keepsPictures: overlays.contains(.onion))
        if budget != nil { archive.add(frame) }
        slowestReplay = max(slowestReplay, frame.report.replayCost)
        if let end: Double = replayEnd, frame.report.time >= end { replayEnd = nil }
    }
}
