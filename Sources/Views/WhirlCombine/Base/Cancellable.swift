/// Work that can be stopped, such as a subscription.
public protocol Cancellable {
    /// Stops the work.
    func cancel()
}

extension Cancellable {
    /// Keeps the work going for as long as the set holds it.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(AnyCancellable(self)) }
}

/// Ends a subscription when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
    private var action: (() -> Void)?

    /// Runs the closure once, on cancellation or release.
    public init(_ cancel: @escaping () -> Void) {
        action = cancel
    }

    public init(_ canceller: some Cancellable) {
        action = canceller.cancel
    }

    deinit { cancel() }

    public func cancel() {
        let pending: (() -> Void)? = action
        action = nil
        pending?()
    }

    /// Keeps the subscription alive for as long as the set holds it.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

    /// Keeps the subscription alive for as long as the array holds it.
    public func store(in array: inout [AnyCancellable]) { array.append(self) }

    public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
