/// Sleeps at the end of a frame, to hold the loop to the display's rate where presenting does not wait for vsync.
struct FramePacer {
    private var next: ContinuousClock.Instant = .now

    mutating func wait(rate: Double) {
        // Slightly fast, so that where vsync does work, this sleep never makes a frame miss it.
        let period: Duration = .seconds(0.995 / rate)
        next = max(next + period, .now - period)
        Thread.sleep(forTimeInterval: max(0, (next - .now) / .seconds(1)))
    }
}
