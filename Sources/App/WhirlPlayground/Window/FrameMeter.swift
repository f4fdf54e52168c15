import WhirlRendering

/// The costs and the rate of the window's latest frames, recorded after each frame is presented.
struct FrameMeter {
    static let capacity: Int = 120
    /// In seconds. A scene that waits longer than this between frames is not given a frame rate.
    static let longestWait: Double = 0.25

    private(set) var costs: [FrameCost] = []
    /// How many of the display's refreshes passed without a new frame while something moved.
    private(set) var missedCount: Int = 0
    /// Over the last half second of motion; nil until there has been some.
    private(set) var rate: Double?
    /// The share of its proper speed at which the scene's clock ran over that half second, if it was held back.
    private(set) var slowSpeed: Double?

    private var previous: (end: ContinuousClock.Instant, wait: Double, sceneTime: Double)?
    private var tally: Tally = Tally()
    private var lastFrameCount: Int = 0
    private var nextFigures: ContinuousClock.Instant = .now

    /// What the frame-rate panel prints.
    struct Figures {
        /// The mean over the last few frames, in seconds.
        var costs: [FrameCost.Stage: Double] = [:]
        var missedCount: Int = 0
        var latest: RenderStatistics = RenderStatistics()
    }

    private struct Tally {
        var frames: Int = 0
        var seconds: Double = 0
        /// How long the clock's progress should have taken.
        var sceneSeconds: Double = 0
        var fellShort: Bool = false
    }

    /// Nil if it is too soon after the last.
    mutating func takeFigures() -> Figures? {
        guard .now >= nextFigures, let latest: FrameCost = costs.last else { return nil }
        nextFigures = .now + .milliseconds(400)
        var figures = Figures(missedCount: missedCount, latest: latest.statistics)
        let recent: ArraySlice<FrameCost> = costs.suffix(30)
        for stage in FrameCost.Stage.allCases {
            figures.costs[stage] = recent.reduce(0) { $0 + $1[stage] } / Double(recent.count)
        }
        return figures
    }

    /// Only a new frame of the scene counts towards the rate, and not the window drawing the last one again.
    /// - Parameter wait: the seconds until the scene wants its next frame.
    @MainActor
    mutating func add(_ cost: FrameCost, of session: PlaybackSession, wait: Double, refreshRate: Double) {
        if costs.count == Self.capacity { costs.removeFirst() }
        costs.append(cost)
        let isRunning: Bool = wait <= Self.longestWait && session.replayProgress == nil
        guard session.player.newFrameCount != lastFrameCount || !isRunning else { return }
        lastFrameCount = session.player.newFrameCount
        let now: ContinuousClock.Instant = .now
        let report: SceneFrame.Report = session.frame.report
        defer { previous = isRunning ? (now, wait, report.time) : nil }
        guard let (end, wanted, sceneTime) = previous, report.time > sceneTime else { return }
        let interval: Double = (now - end) / .seconds(1)
        missedCount += max(0, Int(((interval - wanted) * refreshRate).rounded()) - 1)
        tally = Tally(
            frames: tally.frames + 1, seconds: tally.seconds + interval,
            sceneSeconds: tally.sceneSeconds + (report.time - sceneTime) / session.clock.speed,
            fellShort: tally.fellShort || report.fellShort)
        guard tally.seconds >= (rate == nil ? 0.2 : 0.5) else { return }
        let speed: Double = tally.sceneSeconds / tally.seconds
        rate = Double(tally.frames) / tally.seconds
        slowSpeed = tally.fellShort && speed < 0.9 ? speed : nil
        tally = Tally()
    }
}
