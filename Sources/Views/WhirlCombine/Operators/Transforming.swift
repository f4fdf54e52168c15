// Operators that change each value, or the failure.

extension Publisher {
    public func map<T>(_ transform: @escaping (Output) -> T) -> Publishers.Map<Self, T> {
        Publishers.Map(upstream: self, transform: transform)
    }

    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> Publishers.TryMap<Self, T> {
        Publishers.TryMap(upstream: self, transform: transform)
    }

    public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> Publishers.Scan<Self, T>
    { Publishers.Scan(upstream: self, initialResult: initialResult, nextPartialResult: nextPartialResult) }

    public func collect() -> Publishers.Collect<Self> { Publishers.Collect(upstream: self) }

    public func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> Publishers.MapError<Self, E> {
        Publishers.MapError(upstream: self, transform: transform)
    }

    public func setFailureType<E: Error>(to failureType: E.Type) -> Publishers.SetFailureType<Self, E>
    where Failure == Never { Publishers.SetFailureType(upstream: self) }

    public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> Publishers.Catch<Self, P>
    where Output == P.Output { Publishers.Catch(upstream: self, handler: handler) }

    public func replaceError(with output: Output) -> Publishers.ReplaceError<Self> {
        Publishers.ReplaceError(upstream: self, output: output)
    }
}

extension Publishers {
    /// Transforms each value.
    public struct Map<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let transform: (Upstream.Output) -> Output

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { outlet.send(transform($0)) }
        }
    }

    /// Transforms each value, and fails if that throws.
    public struct TryMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let transform: (Upstream.Output) throws -> Output

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream.mapError { $0 as any Error }) { value in
                do { outlet.send(try transform(value)) } catch { outlet.send(completion: .failure(error)) }
            }
        }
    }

    /// Publishes a running result. Each subscriber has its own.
    public struct Scan<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let initialResult: Output
        public let nextPartialResult: (Output, Upstream.Output) -> Output

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var result: Output = initialResult
            outlet.listen(to: upstream) {
                result = nextPartialResult(result, $0)
                outlet.send(result)
            }
        }
    }

    /// Publishes all the values together, once the upstream has finished.
    public struct Collect<Upstream: Publisher>: Publisher {
        public typealias Output = [Upstream.Output]
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var values: Output = []
            outlet.listen(to: upstream) { completion in
                if !completion.isFailure { outlet.send(values) }
                outlet.send(completion: completion)
            } onValue: {
                values.append($0)
            }
        }
    }

    /// Transforms the failure.
    public struct MapError<Upstream: Publisher, Failure: Error>: Publisher {
        public typealias Output = Upstream.Output

        public let upstream: Upstream
        public let transform: (Upstream.Failure) -> Failure

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(
                to: upstream, onCompletion: { outlet.send(completion: $0.mapError(transform)) }, onValue: outlet.send)
        }
    }

    /// Gives a type of failure to a publisher that never fails.
    public struct SetFailureType<Upstream: Publisher, Failure: Error>: Publisher where Upstream.Failure == Never {
        public typealias Output = Upstream.Output

        public let upstream: Upstream

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream, onCompletion: { _ in outlet.send(completion: .finished) }, onValue: outlet.send)
        }
    }

    /// Goes on with another publisher after a failure.
    public struct Catch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
    where Upstream.Output == NewPublisher.Output {
        public typealias Output = Upstream.Output
        public typealias Failure = NewPublisher.Failure

        public let upstream: Upstream
        public let handler: (Upstream.Failure) -> NewPublisher

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { completion in
                guard case .failure(let error) = completion else { return outlet.send(completion: .finished) }
                outlet.listen(to: handler(error), onValue: outlet.send)
            } onValue: {
                outlet.send($0)
            }
        }
    }

    /// Finishes with one more value in place of a failure.
    public struct ReplaceError<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Never

        public let upstream: Upstream
        public let output: Output

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream.catch { _ in Just(output) }, onValue: outlet.send)
        }
    }
}
