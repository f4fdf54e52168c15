import Foundation
@_spi(Loader) import WhirlEngine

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
    public final class TimerPublisher: ConnectablePublisher, @unchecked Sendable {
        public typealias Output = Date
        public typealias Failure = Never

        /// Seconds between ticks, at least 0.001.
        public let interval: TimeInterval
        private let subject: PassthroughSubject<Date, Never> = PassthroughSubject()
        private var alarm: Alarm?

        fileprivate init(interval: TimeInterval) {
            self.interval = SceneClock.timerInterval(for: interval)
        }

        public func receive<S: Subscriber<Date, Never>>(subscriber: S) { subject.subscribe(subscriber) }

        /// Starts the timer. Cancelling the result stops it; merely releasing the result does not.
        public func connect() -> any Cancellable {
            if alarm == nil { MainActor.assumeIsolated { ViewGraph.current.map(start) } }
            return TimerConnection(timer: self)
        }

        fileprivate func disconnect() {
            MainActor.assumeIsolated { alarm?.cancel() }
            alarm = nil
        }

        @MainActor private func start(in graph: ViewGraph) {
            alarm = graph.schedule(every: interval, since: graph.time) { [weak self, unowned graph] in
                self?.subject.send(graph.date)
                return self != nil
            }
        }
    }
}

/// What `connect()` returns, for stopping the timer.
private struct TimerConnection: Cancellable {
    let timer: Timer.TimerPublisher

    func cancel() { timer.disconnect() }
}
