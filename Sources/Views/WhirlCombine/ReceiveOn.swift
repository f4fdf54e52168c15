import Foundation
import Synchronization
@_spi(Loader) import WhirlEngine

/// A publisher that can make a twin of itself whose values arrive by way of a queue. A timer needs none: its ticks
/// already come from the main run loop.
protocol Reschedulable {
    func delivering(on queue: DispatchQueue) -> Self
}

extension Publisher {
    /// Delivers each value later, on a queue. On the main queue that is at the same time on the scene's clock.
    public func receive(on scheduler: DispatchQueue) -> Self {
        (self as? any Reschedulable)?.delivering(on: scheduler) as? Self ?? self
    }

    /// Delivers each value later, on the main thread, whose run loop is the only one that a scene has.
    public func receive(on scheduler: RunLoop) -> Self { receive(on: DispatchQueue.main) }
}

extension AnyPublisher: Reschedulable {
    func delivering(on queue: DispatchQueue) -> Self { delayed(by: 0, on: queue) }

    /// Delivers each value on a queue, some seconds later on the scene's clock; or at once if there is no queue.
    func delayed(by seconds: Double, on queue: DispatchQueue?) -> Self {
        guard let queue else { return self }
        return AnyPublisher { receive in
            let isCancelled = CancellationFlag()
            let subscription: AnyCancellable = sink { value in
                let delivery = DispatchWorkItem { if !isCancelled.value.load(ordering: .relaxed) { receive(value) } }
                SceneClock.schedule(delivery, on: queue, at: SceneClock.dispatchTime + seconds)
            }
            return AnyCancellable {
                isCancelled.value.store(true, ordering: .relaxed)
                subscription.cancel()
            }
        }
    }
}

/// Tells a delivery that is on its way that its subscription has ended.
private final class CancellationFlag: Sendable {
    let value: Atomic<Bool> = Atomic(false)
}
