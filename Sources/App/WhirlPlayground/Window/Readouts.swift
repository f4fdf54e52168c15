import Observation
import WhirlSourceIndex

/// What the chrome says of the playback and the build, neither of which can be observed itself. A value that is set to
/// what it was notifies nobody, so a refresh evaluates only the bodies that show a change.
@MainActor @Observable
final class Readouts {
    private(set) var meter: FrameMeter = FrameMeter()
    /// The meter's numbers, which change only a few times a second so that they can be read.
    private(set) var figures: FrameMeter.Figures = FrameMeter.Figures()
    private(set) var transport: TransportState = TransportState()
    /// The frame rate as text, or why there is none, such as "Paused".
    private(set) var rateText: String = ""
    /// The share of real time at which the clock runs, while the scene is too heavy to keep up.
    private(set) var slowSpeed: Double?
    private(set) var replayProgress: Double?
    private(set) var isCompiling: Bool = false
    /// Why the latest version of the user's files cannot be shown.
    private(set) var errors: [Diagnostic] = []
    private(set) var failedScenes: Set<Int> = []
    /// In how many places the scene has gone on without something that Whirl lacks.
    private(set) var standInCount: Int = 0
    /// The last lines that the scene has printed since it started. Blank lines keep the room that any have ever taken.
    private(set) var printed: [Substring] = []

    func refresh(from feed: any SceneFeed) {
        isCompiling = feed.isCompiling
        errors = feed.errors
        failedScenes = feed.failedScenes
    }

    func refresh(from session: PlaybackSession) {
        transport = TransportState(session)
        if session.hasArrived {
            let lines: [Substring] = session.player.printed.split(whereSeparator: \.isNewline).suffix(4)
            printed = lines + repeatElement("", count: max(0, printed.count - lines.count))
        }
        standInCount = session.player.frame.report.reachedStandIns?.count ?? 0
        replayProgress = session.replayProgress.map { ($0 * 100).rounded(.down) / 100 }
        let stillness: String? = Self.stillness(of: session)
        slowSpeed = stillness == nil ? meter.slowSpeed.map { max(0.01, ($0 * 100).rounded() / 100) } : nil
        let rate: String = meter.rate.map { String(format: $0 < 3 ? "%.1f fps" : "%.0f fps", $0) } ?? "… fps"
        rateText = stillness ?? (session.secondsToChange > FrameMeter.longestWait ? "Waiting" : rate)
    }

    /// Call this after each frame is presented.
    func record(_ cost: FrameCost, of session: PlaybackSession, refreshRate: Double) {
        meter.add(cost, of: session, wait: session.secondsToChange, refreshRate: refreshRate)
        if let latest: FrameMeter.Figures = meter.takeFigures() { figures = latest }
    }

    func forgetPrinted() { printed = [] }

    func resetMeter() { meter = FrameMeter() }

    /// Why the clock is not running, if it is not.
    private static func stillness(of session: PlaybackSession) -> String? {
        if session.clock.isPaused { return "Paused" }
        if session.isResting { return "At rest" }
        return session.replayProgress == nil ? nil : "Replaying"
    }
}
