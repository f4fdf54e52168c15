import Foundation

/// Hands values from one thread to another, in order.
final class Mailbox<Value: Sendable>: @unchecked Sendable {
    private let condition: NSCondition = NSCondition()
    private var values: [Value] = []
    private var isAwaited: Bool = false

    /// - Returns: whether a thread was waiting for it.
    @discardableResult
    func put(_ value: Value) -> Bool {
        condition.withLock {
            values.append(value)
            condition.signal()
            return isAwaited
        }
    }

    /// - Parameter seconds: nil to wait for as long as it takes.
    func take(within seconds: Double?) -> Value? {
        condition.withLock {
            isAwaited = true
            if let limit: Date = seconds.map(Date.init(timeIntervalSinceNow:)) {
                while values.isEmpty, seconds != 0, condition.wait(until: limit) {}
            } else {
                while values.isEmpty { condition.wait() }
            }
            isAwaited = false
            return values.isEmpty ? nil : values.removeFirst()
        }
    }
}
