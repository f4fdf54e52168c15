import Foundation
import WhirlEngine

extension Timer {
    /// A timer on the scene's clock, so that it pauses, scrubs and exports like any other motion. It starts when it is
    /// connected. The interval is in seconds; the other arguments are ignored.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        ignored("Timer.publish(tolerance:on:in:)", .harmless, returning: TimerPublisher(interval: interval))
    }

    /// Publishes the scene's date at regular intervals while it is connected. Use it from the main thread.
    public final class TimerPublisher: Publisher, @unchecked Sendable {
        public typealias Failure = Never

        /// Seconds between ticks, at least 0.001.
        public let interval: TimeInterval
        fileprivate let subject: PassthroughSubject<Date, Never> = PassthroughSubject()
        fileprivate var alarm: Alarm?

        fileprivate init(interval: TimeInterval) {
            self.interval = interval > 0.001 ? interval : 0.001
        }

        /// Starts the timer with the first subscriber, and stops it when the last has gone.
        public func autoconnect() -> Publishers.Autoconnect<TimerPublisher> { Publishers.Autoconnect(upstream: self) }

        public func sink(receiveValue: @escaping (Date) -> Void) -> AnyCancellable {
            subject.sink(receiveValue: receiveValue)
        }

        /// Starts the timer. Cancelling the result stops it; merely releasing the result does not.
        public func connect() -> any Cancellable {
            if alarm == nil {
                MainActor.assumeIsolated { ViewGraph.current.map { scheduleTick(1, since: $0.time, in: $0) } }
            }
            return TimerConnection(timer: self)
        }

        fileprivate func disconnect() {
            MainActor.assumeIsolated { alarm?.cancel() }
            alarm = nil
        }

        /// Reckons each tick from the start, as a running sum of intervals would drift. Missed ticks are skipped.
        @MainActor private func scheduleTick(_ tick: Double, since start: Double, in graph: ViewGraph) {
            alarm = graph.schedule(at: start + tick * interval, for: "a timer") { [weak self, unowned graph] in
                self?.scheduleTick(
                    max(tick, ((graph.time - start) / (self?.interval ?? 1)).rounded(.down)) + 1, since: start,
                    in: graph)
                self?.subject.send(graph.date)
            }
        }
    }
}

/// What `connect()` returns, for stopping the timer.
private struct TimerConnection: Cancellable {
    let timer: Timer.TimerPublisher

    func cancel() { timer.disconnect() }
}

extension Publishers {
    /// Runs a timer for as long as the timer has a subscriber.
    public struct Autoconnect<Upstream> {
        /// The timer. `upstream.connect().cancel()` stops it.
        public let upstream: Upstream
    }
}

extension Publishers.Autoconnect: Publisher where Upstream == Timer.TimerPublisher {
    public typealias Failure = Never

    public func sink(receiveValue: @escaping (Date) -> Void) -> AnyCancellable {
        let subscription: AnyCancellable = upstream.sink(receiveValue: receiveValue)
        let connection: any Cancellable = upstream.connect()
        return AnyCancellable {
            subscription.cancel()
            if !upstream.subject.hasReceivers { connection.cancel() }
        }
    }
}
