/// What the player keeps of a scene's recent frames, for the onion skins and the hint.
struct FrameHistory {
    /// How many seconds the plot shows, and a hint lasts.
    static let span: Double = 4
    static let onionSpan: Double = 1
    private static let onionSkinsPerSecond: Double = 10

    private(set) var onionSkins: [(time: Double, list: DisplayList)] = []
    private(set) var hint: (time: Double, text: String)?

    /// The times between `start` and `end` at which the overlays need a frame, so that a seek leaves no gap in them.
    static func moments(after start: Double, before end: Double, for overlays: Set<Overlay>) -> [Double] {
        overlays.contains(.onion) ? moments(after: start, before: end, span: onionSpan, rate: onionSkinsPerSecond) : []
    }

    /// The multiples of 1 / `rate` between `start` and `end`, going back no more than `span` seconds.
    static func moments(after start: Double, before end: Double, span: Double, rate: Double) -> [Double] {
        let first: Double = (max(start, end - span) * rate).rounded(.down)
        return (0...Int(span * rate) + 1).map { (first + Double($0)) / rate }.filter {
            $0 >= 0 && $0 > start && $0 < end
        }
    }

    /// - Parameter onset: the earliest time at which a hint in this frame can have arisen.
    mutating func add(_ frame: SceneFrame, at time: Double, onset: Double, keepsPictures: Bool) {
        for case .hint(let text) in frame.report.notices { hint = (onset, text) }
        onionSkins.removeAll { $0.time < time - Self.onionSpan }
        func slot(_ time: Double) -> Double { (time * Self.onionSkinsPerSecond + 1e-6).rounded(.down) }
        if keepsPictures, onionSkins.last.map({ slot($0.time) < slot(time) }) ?? true {
            onionSkins.append((time, frame.displayList))
        }
    }
}
