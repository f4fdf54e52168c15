import Foundation

/// A first-in, first-out queue between two threads, whose reader can wait for a value.
final class BlockingQueue<Value: Sendable>: @unchecked Sendable {
    private let condition: NSCondition = NSCondition()
    private var values: [Value] = []
    private var hasWaiter: Bool = false

    /// - Returns: whether the reader was waiting.
    @discardableResult
    func put(_ value: Value) -> Bool {
        condition.withLock {
            values.append(value)
            condition.signal()
            return hasWaiter
        }
    }

    /// - Parameter seconds: nil to wait without a limit.
    func take(within seconds: Double?) -> Value? {
        condition.withLock {
            hasWaiter = true
            if let limit: Date = seconds.map(Date.init(timeIntervalSinceNow:)) {
                while values.isEmpty, seconds != 0, condition.wait(until: limit) {}
            } else {
                while values.isEmpty { condition.wait() }
            }
            hasWaiter = false
            return values.isEmpty ? nil : values.removeFirst()
        }
    }
}
