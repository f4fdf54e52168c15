/// The stretch of a scene's time that the window plays over and over.
struct PlaybackLoop: Equatable {
    /// In seconds: how long before a press the loop starts, so that the eye sees the picture at rest first.
    static let lead: Double = 0.25
    /// How long after the last input the loop waits for a scene to come to rest.
    private static let longestTail: Double = 4
    private static let shortest: Double = 0.05

    private(set) var range: ClosedRange<Double>
    /// If set, each pass ends when the scene has come to rest or at this time, so the end follows an animation whose
    /// length is being tuned.
    private(set) var limit: Double?

    /// A loop around the latest press by a time, or from the scene's start if it has had no input.
    /// - Parameter end: where the scene came to rest, if it has.
    init(around time: Double, in recording: InputRecording, end: Double?) {
        let onsets: [Double] = recording.onsets
        let onset: Double? = onsets.last { $0 <= time } ?? onsets.first
        let start: Double = max(0, onset.map { $0 - Self.lead } ?? (end == nil ? time - Self.longestTail : 0))
        let latest: Double = max((recording.lastActionTime ?? start) + Self.longestTail, end ?? 0)
        range = start...max(end ?? latest, start + Self.shortest)
        limit = latest
    }

    mutating func moveStart(to time: Double) {
        let start: Double = Self.rounded(time)
        range = start...max(range.upperBound, start + Self.shortest)
        limit = limit.map { max($0, range.upperBound) }
    }

    mutating func moveEnd(to time: Double) {
        let end: Double = max(Self.rounded(time), Self.shortest)
        range = min(range.lowerBound, end - Self.shortest)...end
        limit = nil
    }

    /// Where the current pass ends.
    /// - Parameter rest: the time by which the scene is at rest, if it is.
    func end(resting rest: Double?) -> Double {
        limit.map { max(min(rest ?? $0, $0), range.lowerBound + Self.shortest) } ?? range.upperBound
    }

    mutating func finishPass(at end: Double) { range = range.lowerBound...end }

    private static func rounded(_ time: Double) -> Double { max(0, (time * 100).rounded() / 100) }
}
