import Foundation
import WhirlEngine

// Operators that remember earlier values. Each subscriber has a memory of its own.
extension Publisher {
    /// Leaves out the first values.
    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> { counted { $0 >= count } }

    /// Passes on only the first values.
    public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> { counted { $0 < maxLength } }

    /// Passes on only the first value.
    public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

    /// Leaves out each value that matches the last one passed on.
    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            var last: Output?
            return sink { value in
                if let last, predicate(last, value) { return }
                last = value
                receive(value)
            }
        }
    }

    /// Leaves out each value that equals the one before.
    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable { removeDuplicates(by: ==) }

    /// Passes on the values of both publishers as they come.
    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            let subscriptions: [AnyCancellable] = [sink(receiveValue: receive), other.sink(receiveValue: receive)]
            return AnyCancellable { for subscription in subscriptions { subscription.cancel() } }
        }
    }

    /// Publishes the latest value of each publisher whenever either changes, once both have one.
    public func combineLatest<Other>(_ other: some Publisher<Other, Failure>) -> AnyPublisher<(Output, Other), Failure>
    {
        typealias Pair = (Output?, Other?)
        return map { Pair($0, nil) }.merge(with: other.map { Pair(nil, $0) })
            .scan(Pair(nil, nil)) { ($1.0 ?? $0.0, $1.1 ?? $0.1) }
            .compactMap { first, second in first.flatMap { first in second.map { (first, $0) } } }
    }

    /// Passes on each value some time later, on the scene's clock.
    public func delay(for interval: SchedulerInterval, tolerance: SchedulerInterval? = nil, scheduler: some Scheduler)
        -> AnyPublisher<Output, Failure>
    {
        ignored("Publisher.delay(tolerance:)", .harmless)
        return AnyPublisher { sink(on: scheduler.queue, after: interval.seconds, receiveValue: $0) }
    }

    /// Passes on a value once some time has gone by with no other.
    public func debounce(for dueTime: SchedulerInterval, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            var pending: AnyCancellable?
            let subscription: AnyCancellable = sink {
                pending = Just($0).delay(for: dueTime, scheduler: scheduler).sink(receiveValue: receive)
            }
            return AnyCancellable {
                subscription.cancel()
                pending?.cancel()
            }
        }
    }

    private func counted(where isIncluded: @escaping (Int) -> Bool) -> AnyPublisher<Output, Failure> {
        scan((count: -1, value: Output?.none)) { ($0.count + 1, $1) }.compactMap {
            isIncluded($0.count) ? $0.value : nil
        }
    }
}
