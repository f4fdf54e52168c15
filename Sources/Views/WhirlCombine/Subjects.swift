/// Passes each value that it is sent to its current subscribers, and keeps none. It is not thread-safe.
public final class PassthroughSubject<Output, Failure: Error>: Publisher {
    private let receivers: ReceiverList<Output> = ReceiverList()

    public init() {}

    var hasReceivers: Bool { !receivers.entries.isEmpty }

    /// Calls the subscribers at once, in the order in which they subscribed.
    public func send(_ value: Output) {
        for receiver in receivers.entries { receiver.receive(value) }
    }

    /// Signals an event that has no value.
    public func send() where Output == Void { send(()) }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { receivers.add(receiveValue) }
}

/// Holds a value, which it publishes to each new subscriber and whenever it is set. It is not thread-safe.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
    private let subject: PassthroughSubject<Output, Failure> = PassthroughSubject()
    private var latest: Output

    /// The latest value. Setting it publishes it, even if it is unchanged.
    public var value: Output {
        get { latest }
        set {
            latest = newValue
            subject.send(newValue)
        }
    }

    public init(_ value: Output) {
        latest = value
    }

    /// Sets `value`.
    public func send(_ input: Output) { value = input }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        let subscription: AnyCancellable = subject.sink(receiveValue: receiveValue)
        receiveValue(value)
        return subscription
    }
}

/// A subject's subscribers, in the order in which they subscribed.
private final class ReceiverList<Output> {
    private(set) var entries: [(id: Int, receive: (Output) -> Void)] = []
    private var nextID: Int = 0

    func add(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
        let id: Int = nextID
        nextID += 1
        entries.append((id, receive))
        return AnyCancellable { self.remove(id) }
    }

    /// By binary search, since thousands of views may each leave one timer and subscribe again in every update.
    private func remove(_ id: Int) {
        var range: Range<Int> = entries.indices
        while range.count > 1 {
            let middle: Int = range.lowerBound + range.count / 2
            range = entries[middle].id <= id ? middle..<range.upperBound : range.lowerBound..<middle
        }
        entries.remove(at: range.lowerBound)
    }
}
