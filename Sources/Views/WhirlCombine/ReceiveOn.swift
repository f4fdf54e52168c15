import Foundation
import Synchronization
@_spi(Loader) import WhirlEngine

extension Publisher {
    /// Delivers each value later, by way of a scheduler. On the main one that is at the same time on the scene's clock.
    public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.ReceiveOn<Self, S>
    {
        Publishers.ReceiveOn(upstream: self, scheduler: scheduler, options: options)
    }

    /// Calls the closure on a queue with each value, some seconds later on the scene's clock.
    func sink(on queue: DispatchQueue, after seconds: Double, receiveValue: @escaping (Output) -> Void)
        -> AnyCancellable
    {
        let isCancelled = CancellationFlag()
        let subscription: AnyCancellable = sink { value in
            let delivery = DispatchWorkItem { if !isCancelled.value.load(ordering: .relaxed) { receiveValue(value) } }
            SceneClock.schedule(delivery, on: queue, after: max(seconds, 0))
        }
        return AnyCancellable {
            isCancelled.value.store(true, ordering: .relaxed)
            subscription.cancel()
        }
    }
}

extension Publishers {
    /// Delivers another publisher's values by way of a scheduler.
    public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public init(upstream: Upstream, scheduler: Context, options: Context.SchedulerOptions?) {
            self.upstream = upstream
            self.scheduler = scheduler
            self.options = options
        }

        public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
            upstream.sink(on: scheduler.queue, after: 0, receiveValue: receiveValue)
        }
    }
}

extension Publishers.ReceiveOn: ComparableInput {
    /// `DispatchQueue.main` is a new object each time. Were it compared as one, `onReceive` would subscribe again in
    /// every update, and lose the values that are on their way.
    package func isSameInput(as other: Self) -> Bool {
        scheduler.queue.label == other.scheduler.queue.label
            && FieldLayout.comparing(Upstream.self).isSame(upstream, other.upstream)
    }
}

/// Tells a delivery that is on its way that its subscription has ended.
private final class CancellationFlag: Sendable {
    let value: Atomic<Bool> = Atomic(false)
}
