/// Estimates how fast a gesture is changing a value, from the value's latest changes.
package final class VelocityTracker<Value: VectorArithmetic> {
    /// In seconds. A few frames are averaged, since pointer events come unevenly.
    private static var window: Double { 0.05 }
    /// After this many seconds without a change, the value is at rest.
    private static var restTime: Double { 0.1 }

    private var samples: [(time: Double, value: Value)] = []

    package init() {}

    package func add(_ value: Value, at time: Double) {
        guard value != samples.last?.value else { return }
        samples.removeAll { $0.time == time || time - $0.time > Self.restTime }
        samples.append((time, value))
        while samples.count > 2, time - samples[1].time >= Self.window { samples.removeFirst() }
    }

    /// In units a second; nil at rest.
    package func velocity(at time: Double) -> Value? {
        guard samples.count > 1, let last = samples.last, time - last.time <= Self.restTime else { return nil }
        let velocity: Value = (last.value - samples[0].value).scaled(by: 1 / (last.time - samples[0].time))
        return velocity.isFinite ? velocity : nil
    }
}
