import Foundation

/// Publishes one value to each subscriber, and finishes.
public struct Just<Output>: Publisher {
    public typealias Failure = Never

    public let output: Output

    public init(_ output: Output) {
        self.output = output
    }

    public func receive<S: Subscriber<Output, Never>>(subscriber: S) { [output].publisher.subscribe(subscriber) }
}

/// Publishes nothing.
public struct Empty<Output, Failure: Error>: Publisher {
    public let completeImmediately: Bool

    public init(completeImmediately: Bool = true) {
        self.completeImmediately = completeImmediately
    }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
        let outlet = Outlet(to: subscriber)
        if completeImmediately { outlet.send(completion: .finished) }
    }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: Publisher {
    public let error: Failure

    public init(error: Failure) {
        self.error = error
    }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
        Outlet(to: subscriber).send(completion: .failure(error))
    }
}

/// Makes a new publisher for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: Publisher {
    public typealias Output = DeferredPublisher.Output
    public typealias Failure = DeferredPublisher.Failure

    public let createPublisher: () -> DeferredPublisher

    public init(createPublisher: @escaping () -> DeferredPublisher) {
        self.createPublisher = createPublisher
    }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { createPublisher().subscribe(subscriber) }
}

/// Starts its work at once, and gives the one result to every subscriber, however late.
public final class Future<Output, Failure: Error>: Publisher {
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let result: CurrentValueSubject<Result<Output, Failure>?, Never> = CurrentValueSubject(nil)

    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill { [result] in if result.value == nil { result.send($0) } }
    }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
        let outlet = Outlet(to: subscriber)
        outlet.listen(to: result.compactMap(\.self).setFailureType(to: Failure.self)) { result in
            switch result {
            case .success(let value):
                outlet.send(value)
                outlet.send(completion: .finished)
            case .failure(let error): outlet.send(completion: .failure(error))
            }
        }
    }
}

extension Publishers {
    /// Publishes a sequence's elements as they are asked for.
    public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
        public typealias Output = Elements.Element

        public let sequence: Elements

        public init(sequence: Elements) {
            self.sequence = sequence
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var iterator: Elements.Iterator = sequence.makeIterator()
            var next: Output? = iterator.next()
            var isSending = false
            func sendWanted() {
                // A subscriber may ask for more while it takes a value, and a recursion would be as deep as the sequence.
                guard !isSending else { return }
                isSending = true
                while outlet.wantsValue, let value: Output = next {
                    outlet.send(value)
                    next = iterator.next()
                }
                isSending = false
                if next == nil { outlet.send(completion: .finished) }
            }
            outlet.onDemand = sendWanted
            sendWanted()
        }
    }
}

extension Sequence {
    public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}

extension NotificationCenter {
    /// Publishes the notifications of a name as they are posted.
    public struct Publisher: WhirlCombine.Publisher {
        public typealias Output = Notification
        public typealias Failure = Never

        public let center: NotificationCenter
        public let name: Notification.Name
        public let object: AnyObject?

        public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
            self.center = center
            self.name = name
            self.object = object
        }

        public func receive<S: Subscriber<Notification, Never>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            let observer: any NSObjectProtocol = center.addObserver(forName: name, object: object, queue: nil) {
                if outlet.wantsValue { outlet.send($0) }
            }
            outlet.onEnd { center.removeObserver(observer) }
        }
    }

    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }
}
