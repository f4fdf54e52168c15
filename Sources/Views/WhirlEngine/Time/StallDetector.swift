/// Notices a loop that goes round and round while the scene's clock stands still. A long chain of steps with no delay
/// may still end, so only its length in real time tells the two apart.
struct StallDetector {
    private static let roundLimit: Int = 100
    /// In seconds. Well short of the time after which the loader stops a scene as hung, without knowing why.
    private static let patience: Double = 3
    /// In seconds of the scene's time. A loop that gains less in a round would never get anywhere.
    private static let leastStep: Double = 1e-6

    private var lastTime: Double = -.infinity
    private var rounds: Int = 0
    private var start: Double?

    /// Counts one round of the loop.
    mutating func isStalled(at time: Double) -> Bool {
        if time - lastTime >= Self.leastStep {
            rounds = 0
            start = nil
        }
        lastTime = time
        rounds += 1
        guard rounds > Self.roundLimit else { return false }
        let start: Double = start ?? RealTime.now
        self.start = start
        return RealTime.now - start > Self.patience
    }
}
