/// A publisher that sends nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    func connect() -> any Cancellable
}

extension ConnectablePublisher {
    public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publisher {
    public func share() -> Publishers.Share<Self> { Publishers.Share(upstream: self) }
}

extension Publishers {
    /// Keeps a publisher connected for as long as it has a subscriber.
    public class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        /// For a timer, `upstream.connect().cancel()` stops it.
        public final let upstream: Upstream
        private let connection: SharedConnection = SharedConnection()

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream, onValue: outlet.send)
            connection.use(for: outlet, connect: upstream.connect)
        }
    }

    /// Subscribes to a publisher once, for all its own subscribers.
    public final class Share<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        private let subject: PassthroughSubject<Output, Failure> = PassthroughSubject()
        private let connection: SharedConnection = SharedConnection()

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            subject.add(outlet)
            connection.use(for: outlet) { upstream.subscribe(subject) }
        }
    }
}

/// A connection that the first subscriber makes, and the last one ends.
private final class SharedConnection {
    private var connection: (any Cancellable)?
    private var userCount: Int = 0

    func use<Value, Failure>(for outlet: Outlet<Value, Failure>, connect: () -> any Cancellable) {
        userCount += 1
        if userCount == 1 { connection = connect() }
        outlet.onEnd { [self] in
            userCount -= 1
            if userCount == 0 { connection.take()?.cancel() }
        }
    }
}
