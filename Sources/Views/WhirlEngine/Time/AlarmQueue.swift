/// Work that waits for a time on the scene's clock. The graph runs it, then updates, on the way to a frame's time.
@MainActor
package final class Alarm {
    let time: Double
    /// What set the alarm, in words for an error message.
    let source: StaticString
    private(set) var action: (() -> Void)?
    fileprivate let order: Int

    fileprivate init(time: Double, source: StaticString, order: Int, action: @escaping () -> Void) {
        self.time = time
        self.source = source
        self.order = order
        self.action = action
    }

    package func cancel() { action = nil }

    fileprivate func precedes(_ other: Alarm) -> Bool { (time, order) < (other.time, other.order) }
}

/// The alarms that `ViewGraph.advance` has yet to fire: a binary heap, in order of time and then of insertion.
@MainActor
struct AlarmQueue {
    /// In seconds. Alarms this close differ only by rounding, as 3 × 0.1 and 0.3 do, and fall due together.
    private static let instant: Double = 1e-10

    private var heap: [Alarm] = []
    private var insertionCount: Int = 0

    /// Drops any cancelled alarms that come before it.
    var first: Alarm? {
        mutating get {
            while let first: Alarm = heap.first, first.action == nil { removeFirst() }
            return heap.first
        }
    }

    /// An alarm for an infinite time or NaN is not kept.
    mutating func insert(at time: Double, source: StaticString, _ action: @escaping () -> Void) -> Alarm {
        insertionCount += 1
        let alarm = Alarm(time: time, source: source, order: insertionCount, action: action)
        guard time < .infinity else { return alarm }
        var hole: Int = heap.count
        heap.append(alarm)
        while hole > 0, alarm.precedes(heap[(hole - 1) / 2]) {
            heap.swapAt(hole, (hole - 1) / 2)
            hole = (hole - 1) / 2
        }
        return alarm
    }

    /// Removes the alarms that fall due together with the first, as far as they are due by `limit`.
    mutating func removeSimultaneous(dueBy limit: Double) -> [Alarm] {
        let end: Double = min(limit, (first?.time ?? limit) + Self.instant)
        var due: [Alarm] = []
        while let next: Alarm = first, next.time <= end {
            due.append(next)
            removeFirst()
        }
        return due
    }

    private mutating func removeFirst() {
        heap.swapAt(0, heap.count - 1)
        heap.removeLast()
        var hole = 0
        while case var child = 2 * hole + 1, child < heap.count {
            if child + 1 < heap.count, heap[child + 1].precedes(heap[child]) { child += 1 }
            guard heap[child].precedes(heap[hole]) else { return }
            heap.swapAt(hole, child)
            hole = child
        }
    }
}
