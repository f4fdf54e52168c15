/// The recent past of a scene, for the overlays that look back.
struct Trail {
    /// How many seconds the plot shows.
    static let span: Double = 4
    static let ghostSpan: Double = 1
    private static let samplesPerSecond: Double = 60
    private static let ghostsPerSecond: Double = 10

    private(set) var readings: [(time: Double, values: [Reading])] = []
    private(set) var ghosts: [(time: Double, list: DisplayList)] = []
    private(set) var hint: (time: Double, text: String)?

    /// The times between two frames at which the trail wants one.
    static func moments(after start: Double, before end: Double) -> [Double] {
        let first: Double = (max(start, end - span) * samplesPerSecond).rounded(.down)
        return (1...Int(span * samplesPerSecond) + 1).map { (first + Double($0)) / samplesPerSecond }
            .filter { $0 >= 0 && $0 > start && $0 < end }
    }

    /// - Parameter lastInput: stands for the time of a hint that arose in a stretch that was skipped.
    mutating func add(_ frame: SceneFrame, at time: Double, lastInput: Double, keepsPictures: Bool) {
        for case .hint(let text) in frame.report.notices { hint = (lastInput, text) }
        readings.removeAll { $0.time < time - Self.span || $0.time == time }
        if !frame.report.readings.isEmpty { readings.append((time, frame.report.readings)) }
        ghosts.removeAll { $0.time < time - Self.ghostSpan }
        func slot(_ time: Double) -> Double { (time * Self.ghostsPerSecond + 1e-6).rounded(.down) }
        if keepsPictures, ghosts.last.map({ slot($0.time) < slot(time) }) ?? true {
            ghosts.append((time, frame.displayList))
        }
    }
}
