import Foundation
import WhirlEngine

/// Passes each value that it is sent to its current subscribers, and keeps none. It is not thread-safe.
public final class PassthroughSubject<Output, Failure: Error>: Publisher, Reschedulable {
    private let receivers: ReceiverList<Output>
    private let queue: DispatchQueue?

    public convenience init() { self.init(receivers: ReceiverList(), queue: nil) }

    private init(receivers: ReceiverList<Output>, queue: DispatchQueue?) {
        self.receivers = receivers
        self.queue = queue
    }

    var hasReceivers: Bool { !receivers.entries.isEmpty }

    /// Calls the subscribers at once, in the order in which they subscribed.
    public func send(_ value: Output) {
        for receiver in receivers.entries { receiver.receive(value) }
    }

    /// Signals an event that has no value.
    public func send() where Output == Void { send(()) }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        AnyPublisher<Output, Failure>(subscribe: receivers.add).delayed(by: 0, on: queue).sink(
            receiveValue: receiveValue)
    }

    func delivering(on queue: DispatchQueue) -> Self { Self(receivers: receivers, queue: queue) }
}

/// Holds a value, which it publishes to each new subscriber and whenever it is set. It is not thread-safe.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher, Reschedulable {
    private let subject: PassthroughSubject<Output, Failure>
    private let latest: Reference<Output>
    private let queue: DispatchQueue?

    /// The latest value. Setting it publishes it, even if it is unchanged.
    public var value: Output {
        get { latest.value }
        set {
            latest.value = newValue
            subject.send(newValue)
        }
    }

    public convenience init(_ value: Output) {
        self.init(subject: PassthroughSubject(), latest: Reference(value), queue: nil)
    }

    private init(subject: PassthroughSubject<Output, Failure>, latest: Reference<Output>, queue: DispatchQueue?) {
        self.subject = subject
        self.latest = latest
        self.queue = queue
    }

    /// Sets `value`.
    public func send(_ input: Output) { value = input }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        let values = AnyPublisher<Output, Failure> { [self] receive in
            defer { receive(value) }
            return subject.sink(receiveValue: receive)
        }
        return values.delayed(by: 0, on: queue).sink(receiveValue: receiveValue)
    }

    func delivering(on queue: DispatchQueue) -> Self { Self(subject: subject, latest: latest, queue: queue) }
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
