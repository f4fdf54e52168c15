import Foundation

/// The subscription that every publisher here gives out. It keeps Combine's rules for whatever is sent into it: values
/// wait for demand, the end comes once and last, and nothing follows a cancellation.
final class Outlet<Value, Failure: Error>: Subscription, @unchecked Sendable {
    /// Called with each new demand that the waiting values leave unmet.
    var onDemand: () -> Void = {}

    /// The subscriber is called with this held, so that values from two threads do not overlap.
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var subscriber: (any Subscriber<Value, Failure>)?
    private var demand: Subscribers.Demand = .none
    private var waiting: ArraySlice<Value> = []
    private var completion: Subscribers.Completion<Failure>?
    private var cleanUps: [Int: () -> Void] = [:]
    private var cleanUpCount: Int = 0

    /// Gives the subscriber its subscription.
    init(to subscriber: some Subscriber<Value, Failure>) {
        self.subscriber = subscriber
        subscriber.receive(subscription: self)
    }

    /// Whether a value would be delivered at once.
    var wantsValue: Bool { lock.withLock { isOpen && waiting.isEmpty && demand > 0 } }

    private var isOpen: Bool { subscriber != nil && completion == nil }

    func send(_ value: Value) {
        lock.withLock {
            guard isOpen else { return }
            waiting.append(value)
            deliver()
        }
    }

    /// A failure does not wait for the values before it.
    func send(completion: Subscribers.Completion<Failure>) {
        lock.withLock {
            guard isOpen else { return }
            self.completion = completion
            if completion.isFailure { waiting = [] }
            cleanUp()
            deliver()
        }
    }

    /// Runs an action when the outlet is completed or cancelled, or now if it has been.
    /// - Returns: a number for `forget(_:)`.
    @discardableResult
    func onEnd(_ action: @escaping () -> Void) -> Int {
        lock.withLock {
            cleanUpCount += 1
            if isOpen { cleanUps[cleanUpCount] = action } else { action() }
            return cleanUpCount
        }
    }

    /// Subscribes to a publisher until it or this outlet ends.
    /// - Returns: what ends that subscription earlier.
    @discardableResult
    func listen<Source: Publisher>(
        to source: Source, onCompletion: @escaping (Subscribers.Completion<Source.Failure>) -> Void,
        onValue: @escaping (Source.Output) -> Void
    ) -> () -> Void {
        var key = 0
        let sink = Subscribers.Sink<Source.Output, Source.Failure> { [self] in
            forget(key)
            onCompletion($0)
        } receiveValue: {
            onValue($0)
        }
        // This comes first, since a sequence sends its values while it is being subscribed to.
        key = onEnd(sink.cancel)
        source.subscribe(sink)
        return { [self] in
            forget(key)
            sink.cancel()
        }
    }

    /// The same, passing the publisher's end on.
    func listen<Source: Publisher>(to source: Source, onValue: @escaping (Source.Output) -> Void)
    where Source.Failure == Failure {
        listen(to: source, onCompletion: send, onValue: onValue)
    }

    func request(_ more: Subscribers.Demand) {
        lock.withLock {
            demand += more
            deliver()
            if wantsValue { onDemand() }
        }
    }

    func cancel() {
        lock.withLock {
            subscriber = nil
            waiting = []
            cleanUp()
        }
    }

    private func deliver() {
        while demand > 0, let subscriber, let value: Value = waiting.popFirst() {
            // A slice would keep its earlier elements.
            if waiting.isEmpty { waiting = [] }
            demand -= 1
            let more: Subscribers.Demand = subscriber.receive(value)
            demand += more
        }
        if waiting.isEmpty, let completion { subscriber.take()?.receive(completion: completion) }
    }

    private func forget(_ key: Int) { lock.withLock { cleanUps[key] = nil } }

    private func cleanUp() {
        let actions: [() -> Void] = cleanUps.sorted { $0.key < $1.key }.map(\.value)
        cleanUps = [:]
        onDemand = {}
        for action in actions { action() }
    }
}
