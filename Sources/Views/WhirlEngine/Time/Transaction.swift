/// A type that names a value of your own in a `Transaction`.
public protocol TransactionKey {
    associatedtype Value
    /// The value in a transaction that has not been given one.
    static var defaultValue: Value { get }
}

/// How a set of state changes is animated. It travels with the changes through the update and the layout.
public struct Transaction {
    /// What is nil has not been set, and is inherited from an enclosing transaction.
    private struct Storage {
        var animation: Animation??
        var disablesAnimations: Bool?
        var tracksVelocity: Bool?
        var isContinuous: Bool?
        var custom: [ObjectIdentifier: Any] = [:]
        var completions: [AnimationCompletion] = []
        var isFrameTick: Bool = false
        var cause: AnimationCause?
        var missedAnimation: Bool = false
    }

    /// The transaction of the changes being made now. Only the main actor touches it.
    nonisolated(unsafe) package fileprivate(set) static var current: Transaction = Transaction()

    /// For changes made by the passing of time, which are already motion, so that `animation(_:)` leaves them alone.
    /// The first update and a resize use it too.
    nonisolated(unsafe) package static let frameTick: Transaction = Transaction(Storage(isFrameTick: true))

    nonisolated(unsafe) private static let empty: Reference<Storage> = Reference(Storage())

    /// Replaced on every change and never mutated. One reference is cheap to pass to every view and element.
    private var shared: Reference<Storage>

    /// A transaction that sets nothing.
    public init() {
        shared = Self.empty
    }

    public init(animation: Animation?) {
        self.init(Storage(animation: .some(animation)))
    }

    private init(_ storage: Storage) {
        shared = Reference(storage)
    }

    /// The animation of the changes, or nil for none.
    public var animation: Animation? {
        get { storage.animation ?? nil }
        set {
            var changed: Storage = storage
            changed.animation = .some(newValue)
            changed.cause = nil
            changed.missedAnimation = false
            storage = changed
        }
    }

    /// Switches off the `animation` modifiers inside, but not this transaction's own animation.
    public var disablesAnimations: Bool {
        get { storage.disablesAnimations ?? false }
        set { storage.disablesAnimations = newValue }
    }

    /// Whether the changes are watched for their velocity, which a spring that follows takes over. A gesture's are.
    public var tracksVelocity: Bool {
        get { storage.tracksVelocity ?? false }
        set { storage.tracksVelocity = newValue }
    }

    /// Whether the changes are part of an ongoing action, such as a drag.
    public var isContinuous: Bool {
        get { storage.isContinuous ?? false }
        set { storage.isContinuous = newValue }
    }

    /// The value for a custom key, or the key's default.
    public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
        get { storage.custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { storage.custom[ObjectIdentifier(key)] = newValue }
    }

    /// Calls `completion` once, when the animations that this transaction starts have ended. Use it on the main actor.
    public mutating func addAnimationCompletion(
        criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
    ) {
        let tracker = AnimationCompletion(criteria: criteria, action: completion)
        completions.append(tracker)
        MainActor.assumeIsolated {
            // In a `transaction` modifier the changes have been made already. Otherwise `withTransaction` will close it.
            guard let graph = ViewGraph.current, graph.isUpdating else { return }
            tracker.handle = graph.handle
            tracker.close()
        }
    }

    /// Includes those of the enclosing transactions.
    var completions: [AnimationCompletion] {
        get { storage.completions }
        set { storage.completions = newValue }
    }

    /// The transition or the phase that the animation is for. It is set only in a run that is inspected.
    package var cause: AnimationCause? {
        get { storage.cause }
        set { storage.cause = newValue }
    }

    /// Whether the changes have passed an `animation(_:value:)` whose value did not change, and so jump.
    var missedAnimation: Bool {
        get { storage.missedAnimation }
        set { storage.missedAnimation = newValue }
    }

    /// Whether the changes have no animation, though nothing has said so, and no gesture or clock makes them.
    var isUnanimatedByDefault: Bool {
        storage.animation == .none && !isFrameTick && !disablesAnimations && !tracksVelocity && !isContinuous
    }

    var hasAnimation: Bool { if case .some(.some) = storage.animation { true } else { false } }

    package var isFrameTick: Bool { storage.isFrameTick }

    /// Whether nothing has been set, as outside any `withAnimation`.
    var isEmpty: Bool { shared === Self.empty }

    private var storage: Storage {
        _read { yield shared.value }
        set { shared = Reference(newValue) }
    }

    /// Whether changes made in the two transactions can share one update.
    func isEquivalent(to other: Transaction) -> Bool {
        func isEqual<Value: Equatable>(_ value: Value, to other: Any?) -> Bool { value == other as? Value }
        return shared === other.shared
            || animation == other.animation && disablesAnimations == other.disablesAnimations
                && tracksVelocity == other.tracksVelocity && isContinuous == other.isContinuous
                && isFrameTick == other.isFrameTick && completions.elementsEqual(other.completions, by: ===)
                && storage.custom.count == other.storage.custom.count
                && storage.custom.allSatisfy { key, value in
                    (value as? any Equatable).map { isEqual($0, to: other.storage.custom[key]) } ?? false
                }
    }

    /// This transaction, with the outer one's values wherever it sets none. The passing of time inherits nothing.
    fileprivate func nested(in outer: Transaction) -> Transaction {
        guard !isFrameTick, !outer.isEmpty else { return self }
        return Transaction(
            Storage(
                animation: storage.animation == .none ? outer.storage.animation : storage.animation,
                disablesAnimations: storage.disablesAnimations ?? outer.storage.disablesAnimations,
                tracksVelocity: storage.tracksVelocity ?? outer.storage.tracksVelocity,
                isContinuous: storage.isContinuous ?? outer.storage.isContinuous,
                custom: outer.storage.custom.merging(storage.custom) { $1 },
                completions: completions + outer.completions))
    }
}

/// Runs `body`, and applies its state changes with the transaction. Inside another transaction, what this one does not
/// set stays as it is. Off the main actor the transaction is ignored.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    defer { for completion in transaction.completions { completion.close() } }
    guard MainQueue.isCurrent else { return try body() }
    let outer = Transaction.current
    Transaction.current = transaction.nested(in: outer)
    MainActor.assumeIsolated { ViewGraph.flushPendingChanges(before: .current) }
    defer { Transaction.current = outer }
    return try body()
}

/// Runs `body` in the current transaction with one value changed.
public func withTransaction<Result, Value>(
    _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
    var transaction = Transaction()
    transaction[keyPath: keyPath] = value
    return try withTransaction(transaction, body)
}

/// Runs `body`, and animates whatever its state changes affect. Off the main actor nothing is animated.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try withTransaction(Transaction(animation: animation), body)
}

/// Animates the state changes that `body` makes, and reports the end on the scene's clock.
/// - Parameter completion: runs once, when the animations that `body` starts have ended, or straight away if it starts
///   none.
public func withAnimation<Result>(
    _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    var transaction = Transaction(animation: animation)
    transaction.completions = [AnimationCompletion(criteria: completionCriteria, action: completion)]
    return try withTransaction(transaction, body)
}
