// Operators that leave values out. Each subscriber has its own count or memory.

extension Publisher {
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Publishers.Filter<Self> {
        Publishers.Filter(upstream: self, isIncluded: isIncluded)
    }

    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> Publishers.CompactMap<Self, T> {
        Publishers.CompactMap(upstream: self, transform: transform)
    }

    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> Publishers.RemoveDuplicates<Self>
    { Publishers.RemoveDuplicates(upstream: self, predicate: predicate) }

    public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
        removeDuplicates(by: ==)
    }

    public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> { Publishers.Drop(upstream: self, count: count) }

    public func prefix(_ maxLength: Int) -> Publishers.Output<Self> {
        Publishers.Output(upstream: self, range: 0..<maxLength)
    }

    public func first() -> Publishers.First<Self> { Publishers.First(upstream: self) }

    public func prefix(while predicate: @escaping (Output) -> Bool) -> Publishers.PrefixWhile<Self> {
        Publishers.PrefixWhile(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    /// Passes on only the values that pass a test.
    public struct Filter<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let isIncluded: (Output) -> Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { if isIncluded($0) { outlet.send($0) } }
        }
    }

    /// Transforms each value, and drops the nil results.
    public struct CompactMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let transform: (Upstream.Output) -> Output?

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) { transform($0).map(outlet.send) }
        }
    }

    /// Leaves out each value that matches the last one passed on.
    public struct RemoveDuplicates<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Output, Output) -> Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var last: Output?
            outlet.listen(to: upstream) { value in
                if let last, predicate(last, value) { return }
                last = value
                outlet.send(value)
            }
        }
    }

    /// Leaves out the first values.
    public struct Drop<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let count: Int

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            var seen = 0
            outlet.listen(to: upstream) {
                seen += 1
                if seen > count { outlet.send($0) }
            }
        }
    }

    /// Passes on the values at some positions, and finishes after the last.
    public struct Output<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let range: CountableRange<Int>

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            guard !range.isEmpty else { return outlet.send(completion: .finished) }
            var seen = 0
            outlet.listen(to: upstream) {
                seen += 1
                let position: Int = seen - 1
                if range.contains(position) { outlet.send($0) }
                if position + 1 >= range.upperBound { outlet.send(completion: .finished) }
            }
        }
    }

    /// Passes on the first value, and finishes.
    public struct First<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream.prefix(1), onValue: outlet.send)
        }
    }

    /// Finishes at the first value that fails a test.
    public struct PrefixWhile<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Output) -> Bool

        public func receive<S: Subscriber<Output, Failure>>(subscriber: S) {
            let outlet = Outlet(to: subscriber)
            outlet.listen(to: upstream) {
                if predicate($0) { outlet.send($0) } else { outlet.send(completion: .finished) }
            }
        }
    }
}
