/// The costs and the rate of the window's latest frames.
struct FrameMeter {
    static let capacity: Int = 120

    private(set) var costs: [FrameCost] = []
    /// How many of the display's refreshes passed without a new frame while something moved.
    private(set) var missedCount: Int = 0
    /// Over the last half second of motion; nil until there has been some.
    private(set) var rate: Double?
    private var previous: ContinuousClock.Instant?
    private var tally: (frames: Int, seconds: Double) = (0, 0)

    /// - Parameter isMoving: whether another frame follows at once.
    mutating func add(_ cost: FrameCost, isMoving: Bool, refreshRate: Double) {
        if costs.count == Self.capacity { costs.removeFirst() }
        costs.append(cost)
        let now: ContinuousClock.Instant = .now
        defer { previous = isMoving ? now : nil }
        guard let interval: Double = previous.map({ (now - $0) / .seconds(1) }) else { return }
        missedCount += max(0, Int((interval * refreshRate).rounded()) - 1)
        tally = (tally.frames + 1, tally.seconds + interval)
        guard tally.seconds >= (rate == nil ? 0.2 : 0.5) else { return }
        (rate, tally) = (Double(tally.frames) / tally.seconds, (0, 0))
    }
}
