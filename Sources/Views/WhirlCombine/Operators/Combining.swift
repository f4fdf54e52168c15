// Operators that listen to several publishers. A failure of any is passed on at once.

extension Publisher {
    public func merge<P: Publisher>(with other: P) -> Publishers.Merge<Self, P>
    where Failure == P.Failure, Output == P.Output { Publishers.Merge(self, other) }

    public func combineLatest<P: Publisher>(_ other: P) -> Publishers.CombineLatest<Self, P>
    where Failure == P.Failure { Publishers.CombineLatest(self, other) }

    public func zip<P: Publisher>(_ other: P) -> Publishers.Zip<Self, P> where Failure == P.Failure {
        Publishers.Zip(self, other)
    }

    public func prepend(_ elements: Output...) -> Publishers.Concatenate<Publishers.Sequence<[Output], Failure>, Self> {
        Publishers.Concatenate(prefix: Publishers.Sequence(sequence: elements), suffix: self)
    }

    public func append<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<Self, P>
    where Failure == P.Failure, Output == P.Output { Publishers.Concatenate(prefix: self, suffix: publisher) }

    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where Failure == P.Failure {
        Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }

    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
    where Output: Publisher, Output.Failure == Failure { Publishers.SwitchToLatest(upstream: self) }
}

extension Publishers {
    /// Passes on the values of both as they come.
    public struct Merge<A: Publisher, B: Publisher>: Publisher where A.Failure == B.Failure, A.Output == B.Output {
        public typealias Output = A.Output
        public typealias Failure = A.Failure

        public let a: A
        public let b: B

        public init(_ a: A, _ b: B) {
            self.a = a
            self.b = b
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            let end: (Subscribers.Completion<Failure>) -> Void = outlet.finisher(after: 2)
            outlet.listen(to: a, onCompletion: end, onValue: outlet.send)
            outlet.listen(to: b, onCompletion: end, onValue: outlet.send)
        }
    }

    /// Publishes the latest value of each whenever either changes, once both have one.
    public struct CombineLatest<A: Publisher, B: Publisher>: Publisher where A.Failure == B.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B

        public init(_ a: A, _ b: B) {
            self.a = a
            self.b = b
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            let end: (Subscribers.Completion<Failure>) -> Void = outlet.finisher(after: 2)
            var first: A.Output?
            var second: B.Output?
            outlet.listen(to: a, onCompletion: end) { value in
                first = value
                if let second { outlet.send((value, second)) }
            }
            outlet.listen(to: b, onCompletion: end) { value in
                second = value
                if let first { outlet.send((first, value)) }
            }
        }
    }

    /// Pairs the values in order, and finishes when one side can give no more.
    public struct Zip<A: Publisher, B: Publisher>: Publisher where A.Failure == B.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B

        public init(_ a: A, _ b: B) {
            self.a = a
            self.b = b
        }

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var firsts: ArraySlice<A.Output> = []
            var seconds: ArraySlice<B.Output> = []
            var isFirstDone = false
            var isSecondDone = false
            func pair(after completion: Subscribers.Completion<Failure> = .finished) {
                if !firsts.isEmpty, !seconds.isEmpty { outlet.send((firsts.removeFirst(), seconds.removeFirst())) }
                let isOver: Bool = isFirstDone && firsts.isEmpty || isSecondDone && seconds.isEmpty
                if isOver || completion.isFailure { outlet.send(completion: completion) }
            }
            outlet.listen(to: a) {
                isFirstDone = true
                pair(after: $0)
            } onValue: {
                firsts.append($0)
                pair()
            }
            outlet.listen(to: b) {
                isSecondDone = true
                pair(after: $0)
            } onValue: {
                seconds.append($0)
                pair()
            }
        }
    }

    /// Passes on all of one publisher, and then all of another.
    public struct Concatenate<Prefix: Publisher, Suffix: Publisher>: Publisher
    where Prefix.Failure == Suffix.Failure, Prefix.Output == Suffix.Output {
        public typealias Output = Suffix.Output
        public typealias Failure = Suffix.Failure

        public let prefix: Prefix
        public let suffix: Suffix

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: prefix) {
                if $0.isFailure { outlet.send(completion: $0) } else { outlet.listen(to: suffix, onValue: outlet.send) }
            } onValue: {
                outlet.send($0)
            }
        }
    }

    /// Makes a publisher of each value, and passes on the values of them all.
    public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: Publisher
    where NewPublisher.Failure == Upstream.Failure {
        public typealias Output = NewPublisher.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let maxPublishers: Subscribers.Demand
        public let transform: (Upstream.Output) -> NewPublisher

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var waiting: ArraySlice<Upstream.Output> = []
            var runningCount = 0
            var isDone = false
            var isStarting = false
            func startWaiting() {
                guard !isStarting else { return }
                isStarting = true
                while maxPublishers > runningCount, let value: Upstream.Output = waiting.popFirst() {
                    runningCount += 1
                    outlet.listen(to: transform(value)) {
                        runningCount -= 1
                        if $0.isFailure { outlet.send(completion: $0) } else { startWaiting() }
                    } onValue: {
                        outlet.send($0)
                    }
                }
                isStarting = false
                if isDone, runningCount == 0 { outlet.send(completion: .finished) }
            }
            outlet.listen(to: upstream) {
                isDone = true
                if $0.isFailure { outlet.send(completion: $0) } else { startWaiting() }
            } onValue: {
                waiting.append($0)
                startWaiting()
            }
        }
    }

    /// Passes on the values of the latest publisher that the upstream has sent.
    public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: Publisher
    where P == Upstream.Output, P.Failure == Upstream.Failure {
        public typealias Output = P.Output
        public typealias Failure = P.Failure

        public let upstream: Upstream

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var stopLatest: (() -> Void)?
            var isLatestDone = true
            var isDone = false
            func end(with completion: Subscribers.Completion<Failure>) {
                if completion.isFailure || isDone && isLatestDone { outlet.send(completion: completion) }
            }
            outlet.listen(to: upstream) {
                isDone = true
                end(with: $0)
            } onValue: { latest in
                stopLatest?()
                isLatestDone = false
                stopLatest = outlet.listen(to: latest) {
                    isLatestDone = true
                    end(with: $0)
                } onValue: {
                    outlet.send($0)
                }
            }
        }
    }
}

extension Outlet {
    /// A handler for the ends of several publishers, which passes on a failure or the last to finish.
    fileprivate func finisher(after count: Int) -> (Subscribers.Completion<Failure>) -> Void {
        var remaining: Int = count
        return { completion in
            remaining -= 1
            if remaining == 0 || completion.isFailure { self.send(completion: completion) }
        }
    }
}
