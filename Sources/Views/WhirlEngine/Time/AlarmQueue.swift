import WhirlCollections

/// Work that waits for a time on the scene's clock. The graph runs it, then updates, on the way to a frame's time.
@MainActor
package final class Alarm {
    /// Each tick is reckoned from the origin, as a running sum of intervals would drift.
    struct Repetition {
        let origin: Double
        let interval: Double
        var tick: Double = 1

        var time: Double { origin + tick * interval }
    }

    fileprivate(set) var time: Double
    /// What set the alarm, in words for an error message.
    let source: StaticString
    /// Returns whether to go on repeating.
    fileprivate var action: (() -> Bool)?
    fileprivate var repetition: Repetition?
    fileprivate let serial: Int

    fileprivate init(time: Double, source: StaticString, serial: Int, action: @escaping () -> Bool) {
        self.time = time
        self.source = source
        self.serial = serial
        self.action = action
    }

    package func cancel() { action = nil }
}

/// The alarms that `ViewGraph.advance` has yet to fire, in order of time.
@MainActor
final class AlarmQueue {
    /// In seconds. Times this close differ only by rounding, as 3 × 0.1 and 0.3 do, or Dispatch's whole nanoseconds.
    nonisolated static let instant: Double = 2e-9

    /// The heap holds only plain values, so it has serial numbers in place of the alarms.
    private var serials: PriorityQueue<Double, Int> = PriorityQueue()
    private var alarms: [Int: Alarm] = [:]
    private var lastSerial: Int = 0

    /// Drops any cancelled alarms that come before it.
    var first: Alarm? {
        while let serial: Int = serials.first?.element {
            if let alarm: Alarm = alarms[serial], alarm.action != nil { return alarm }
            removeFirst()
        }
        return nil
    }

    func insert(
        at time: Double, source: StaticString, repetition: Alarm.Repetition? = nil, _ action: @escaping () -> Bool
    ) -> Alarm {
        lastSerial += 1
        let alarm = Alarm(time: time, source: source, serial: lastSerial, action: action)
        alarm.repetition = repetition
        insert(alarm)
        return alarm
    }

    /// Removes the alarms that fall due together with the first, if that is due by `limit`.
    /// - Returns: them, in the order in which they were made.
    func removeSimultaneous(dueBy limit: Double) -> [Alarm] {
        guard let start: Double = first?.time, start <= limit + Self.instant else { return [] }
        var due: [Alarm] = []
        while let next: Alarm = first, next.time <= start + Self.instant {
            due.append(next)
            removeFirst()
        }
        return due.sorted { $0.serial < $1.serial }
    }

    /// Runs an alarm that has been removed, and puts it back if it repeats.
    func fire(_ alarm: Alarm) {
        guard alarm.action?() == true else { return }
        alarm.repetition?.tick += 1
        alarm.time = alarm.repetition?.time ?? .infinity
        insert(alarm)
    }

    /// An alarm for an infinite time or NaN is not kept.
    private func insert(_ alarm: Alarm) {
        guard alarm.time < .infinity else { return }
        serials.insert(alarm.serial, priority: alarm.time)
        alarms[alarm.serial] = alarm
    }

    private func removeFirst() {
        alarms[serials.removeFirst().element] = nil
    }
}
