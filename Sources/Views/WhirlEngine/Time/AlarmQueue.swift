import WhirlCollections

/// Work that waits for a time on the scene's clock. The graph runs it, then updates, on the way to a frame's time.
@MainActor
package final class Alarm {
    let time: Double
    /// What set the alarm, in words for an error message.
    let source: StaticString
    private(set) var action: (() -> Void)?

    fileprivate init(time: Double, source: StaticString, action: @escaping () -> Void) {
        self.time = time
        self.source = source
        self.action = action
    }

    package func cancel() { action = nil }
}

/// The alarms that `ViewGraph.advance` has yet to fire, in order of time and then of insertion.
@MainActor
final class AlarmQueue {
    private struct Priority: Comparable {
        let time: Double
        let serial: Int

        static func < (a: Priority, b: Priority) -> Bool { (a.time, a.serial) < (b.time, b.serial) }
    }

    /// In seconds. Alarms this close differ only by rounding, as 3 × 0.1 and 0.3 do, and fall due together.
    private static let instant: Double = 1e-10

    /// The heap holds only plain values, so it has serial numbers in place of the alarms.
    private var serials: PriorityQueue<Priority, Int> = PriorityQueue()
    private var alarms: [Int: Alarm] = [:]
    private var insertionCount: Int = 0

    /// Drops any cancelled alarms that come before it.
    var first: Alarm? {
        while let serial: Int = serials.first?.element {
            if let alarm: Alarm = alarms[serial], alarm.action != nil { return alarm }
            removeFirst()
        }
        return nil
    }

    /// An alarm for an infinite time or NaN is not kept.
    func insert(at time: Double, source: StaticString, _ action: @escaping () -> Void) -> Alarm {
        insertionCount += 1
        let alarm = Alarm(time: time, source: source, action: action)
        guard time < .infinity else { return alarm }
        serials.insert(insertionCount, priority: Priority(time: time, serial: insertionCount))
        alarms[insertionCount] = alarm
        return alarm
    }

    /// Removes the alarms that fall due together with the first, as far as they are due by `limit`.
    func removeSimultaneous(dueBy limit: Double) -> [Alarm] {
        let end: Double = min(limit, (first?.time ?? limit) + Self.instant)
        var due: [Alarm] = []
        while let next: Alarm = first, next.time <= end {
            due.append(next)
            removeFirst()
        }
        return due
    }

    private func removeFirst() {
        alarms[serials.removeFirst().element] = nil
    }
}
