import Foundation

/// A publisher that is sent its values from outside.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    func send(_ value: Output)
    func send(completion: Subscribers.Completion<Failure>)
    func send(subscription: any Subscription)
}

extension Subject where Output == Void {
    /// Signals an event that has no value.
    public func send() { send(()) }
}

/// Passes each value to the subscribers that want one, in the order in which they subscribed, and keeps none.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let lock: NSLock = NSLock()
    private var outlets: [(serial: Int, outlet: Outlet<Output, Failure>)] = []
    private var lastSerial: Int = 0
    private var completion: Subscribers.Completion<Failure>?

    public init() {}

    public func send(_ input: Output) {
        for (_, outlet) in lock.withLock({ outlets }) where outlet.wantsValue { outlet.send(input) }
    }

    public func send(completion: Subscribers.Completion<Failure>) {
        lock.withLock { self.completion = self.completion ?? completion }
        for (_, outlet) in lock.withLock({ outlets }) { outlet.send(completion: completion) }
    }

    public func send(subscription: any Subscription) { subscription.request(.unlimited) }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { add(Outlet(to: subscriber)) }

    func add(_ outlet: Outlet<Output, Failure>) {
        if let completion = lock.withLock({ completion }) { return outlet.send(completion: completion) }
        let serial: Int = lock.withLock {
            lastSerial += 1
            outlets.append((lastSerial, outlet))
            return lastSerial
        }
        outlet.onEnd { self.lock.withLock { self.remove(serial) } }
    }

    /// By binary search, since thousands of views may each leave one timer and subscribe again in every update.
    private func remove(_ serial: Int) {
        var range: Range<Int> = outlets.indices
        while range.count > 1 {
            let middle: Int = range.lowerBound + range.count / 2
            range = outlets[middle].serial <= serial ? middle..<range.upperBound : range.lowerBound..<middle
        }
        outlets.remove(at: range.lowerBound)
    }
}

/// Holds a value, which it publishes to each new subscriber and whenever it is set.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let subject: PassthroughSubject<Output, Failure> = PassthroughSubject()
    private var latest: Output

    /// Setting it publishes it, even if it is unchanged.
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

    public func send(_ input: Output) { value = input }
    public func send(completion: Subscribers.Completion<Failure>) { subject.send(completion: completion) }
    public func send(subscription: any Subscription) { subject.send(subscription: subscription) }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
        let outlet = Outlet(to: subscriber)
        subject.add(outlet)
        outlet.send(latest)
    }
}
