import Synchronization

/// What receives a publisher's values.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    associatedtype Input
    associatedtype Failure: Error

    /// Comes first. No value follows until the subscription has been asked for some.
    func receive(subscription: any Subscription)
    /// - Returns: how many more values are wanted, beyond those already asked for.
    func receive(_ input: Input) -> Subscribers.Demand
    func receive(completion: Subscribers.Completion<Failure>)
}

/// The link from a subscriber to its publisher.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    func request(_ demand: Subscribers.Demand)
}

/// Tells subscribers or subscriptions apart.
public struct CombineIdentifier: Hashable, Sendable {
    private static let count: Atomic<UInt> = Atomic(0)

    private let value: UInt

    /// An odd number, which no object's address is.
    public init() {
        value = 2 * Self.count.add(1, ordering: .relaxed).newValue + 1
    }

    public init(_ obj: AnyObject) {
        value = UInt(bitPattern: ObjectIdentifier(obj))
    }
}

public protocol CustomCombineIdentifierConvertible {
    var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

/// Combine's namespace for subscribers, and for what they exchange with publishers.
public enum Subscribers {
    /// How a publisher ended.
    @frozen public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)
    }

    /// A number of values that a subscriber wants.
    public struct Demand: Hashable, Comparable, Sendable {
        public static let unlimited: Demand = Demand(count: .max)
        public static let none: Demand = Demand(count: 0)

        private let count: Int

        /// Nil if there is no limit.
        public var max: Int? { self == .unlimited ? nil : count }

        public static func max(_ value: Int) -> Demand {
            precondition(value >= 0, "a demand cannot be negative")
            return Demand(count: value)
        }

        public static func + (lhs: Demand, rhs: Demand) -> Demand {
            lhs.count > .max - rhs.count ? .unlimited : Demand(count: lhs.count + rhs.count)
        }

        public static func - (lhs: Demand, rhs: Int) -> Demand {
            lhs == .unlimited ? lhs : Demand(count: Swift.max(0, lhs.count - rhs))
        }

        public static func += (lhs: inout Demand, rhs: Demand) { lhs = lhs + rhs }
        public static func -= (lhs: inout Demand, rhs: Int) { lhs = lhs - rhs }
        public static func < (lhs: Demand, rhs: Demand) -> Bool { lhs.count < rhs.count }
        public static func > (lhs: Demand, rhs: Int) -> Bool { lhs.count > rhs }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}

extension Subscribers.Completion {
    func mapError<Other>(_ transform: (Failure) -> Other) -> Subscribers.Completion<Other> {
        if case .failure(let error) = self { .failure(transform(error)) } else { .finished }
    }

    var isFailure: Bool { if case .failure = self { true } else { false } }
}
