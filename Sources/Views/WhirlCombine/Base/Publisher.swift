import WhirlEngine

/// A source of values over time, which may finish or fail.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    /// Gives the subscriber a subscription, and then as many values as it asks for.
    func receive<S: Subscriber>(subscriber: S) where Failure == S.Failure, Output == S.Input
}

/// Combine's namespace for the types that operators return.
public enum Publishers {}

extension Publisher {
    public func subscribe<S: Subscriber>(_ subscriber: S) where Failure == S.Failure, Output == S.Input {
        receive(subscriber: subscriber)
    }

    /// Hides the publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}

/// A publisher of any type.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    private let base: any Publisher<Output, Failure>

    public init<P: Publisher>(_ publisher: P) where Output == P.Output, Failure == P.Failure {
        base = publisher
    }

    public func receive<S: Subscriber<Output, Failure>>(subscriber: S) { base.receive(subscriber: subscriber) }
}

extension AnyPublisher: ComparableInput {
    package func isSameInput(as other: AnyPublisher) -> Bool {
        @MainActor func isSame<P: Publisher>(_ own: P) -> Bool {
            (other.base as? P).map { FieldLayout.comparing(P.self).isSame(own, $0) } ?? false
        }
        return isSame(base)
    }
}
