import Synchronization

/// The running scene's clock, behind the interfaces of Foundation and Dispatch. The loader redirects a scene's dates,
/// timers and sleeps here, so that they pause, scrub and export with its animations.
@_spi(Loader)
public enum SceneClock {
    /// The time last read on the main actor, which is what other threads are given.
    private static let lastKnownTime: Mutex<Double> = Mutex(0)
    /// Dispatch takes an uptime of zero to mean now.
    private static let uptimeAtStart: Double = 1

    /// How many tasks have been woken from `sleep` but have not yet run. They return to the main thread by way of
    /// another thread, so the host must wait for them.
    @MainActor package private(set) static var wakingTaskCount: Int = 0

    /// Seconds since the scene appeared.
    public static var time: Double {
        let reading: Double? = MainQueue.isCurrent ? MainActor.assumeIsolated { ViewGraph.current?.time } : nil
        return lastKnownTime.withLock { last in
            last = reading ?? last
            return last
        }
    }

    /// The scene's time as a date: the scene appeared at the reference date.
    public static var date: Date { Date(timeIntervalSinceReferenceDate: time) }

    /// Stands in for `DispatchTime.now()`.
    public static var dispatchTime: DispatchTime {
        DispatchTime(uptimeNanoseconds: UInt64((min(time + uptimeAtStart, 1e10) * 1e9).rounded()))
    }

    /// Stands in for `asyncAfter`. The deadline must have been reckoned from `dispatchTime`.
    public static func schedule(_ work: DispatchWorkItem, on queue: DispatchQueue, at deadline: DispatchTime) {
        schedule(work, on: queue, at: (Double(deadline.uptimeNanoseconds) - uptimeAtStart * 1e9) / 1e9)
    }

    /// Performs work later, but at the present time. A deadline is rounded, and could fall just after the frame.
    package static func schedule(_ work: DispatchWorkItem, on queue: DispatchQueue) {
        schedule(work, on: queue, at: time)
    }

    /// Stands in for `Timer.scheduledTimer`. The timer is in no run loop: the scene fires it for as long as it is
    /// valid, at intervals of at least a millisecond.
    public static func scheduleTimer(interval: Double, repeats: Bool, block: @escaping @Sendable (Timer) -> Void)
        -> Timer
    {
        // Foundation traps on an interval that is NaN or enormous.
        let interval: Double = interval > 0.001 ? min(interval, 1e9) : 0.001
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        schedule(tick: 1, of: timer, every: interval, since: time)
        return timer
    }

    /// Stands in for `Task.sleep`. It lasts at least a millisecond of the scene's time, and throws if cancelled.
    @MainActor
    public static func sleep(for duration: Duration) async throws {
        if Task.isCancelled, ViewGraph.current?.cancelledSleeps.isStalled(at: time) == true {
            fatalError(
                "a loop goes on calling Task.sleep after its task was cancelled; end it on Task.isCancelled, or use try without ?"
            )
        }
        try Task.checkCancellation()
        var sleeper: UnsafeContinuation<Void, Never>?
        // After a restart the old run's tasks sleep for ever: a task that ignores cancellation would spin if woken.
        let wake: @MainActor () -> Void = { [weak graph = ViewGraph.current] in
            guard graph === ViewGraph.current, let waking: UnsafeContinuation<Void, Never> = sleeper.take() else {
                return
            }
            wakingTaskCount += 1
            waking.resume()
        }
        let alarm: Alarm? = ViewGraph.current?.schedule(
            at: time + max(duration / .seconds(1), 0.001), for: "Task.sleep", wake)
        await withTaskCancellationHandler {
            await withUnsafeContinuation { sleeper = $0 }
        } onCancel: {
            DispatchQueue.main.async(execute: wake)
        }
        wakingTaskCount -= 1
        alarm?.cancel()
        try Task.checkCancellation()
    }

    private static func schedule(_ work: DispatchWorkItem, on queue: DispatchQueue, at time: Double) {
        nonisolated(unsafe) let work = work
        schedule(at: time, for: "asyncAfter") {
            guard !work.isCancelled else { return }
            if queue.label == DispatchQueue.main.label { work.perform() } else { queue.async(execute: work) }
        }
    }

    /// Reckons each tick from the start, as a running sum of intervals would drift.
    private static func schedule(tick: Double, of timer: Timer, every interval: Double, since start: Double) {
        nonisolated(unsafe) let timer = timer
        schedule(at: start + tick * interval, for: "a timer") {
            if timer.isValid { timer.fire() }
            if timer.isValid { schedule(tick: tick + 1, of: timer, every: interval, since: start) }
        }
    }

    private static func schedule(at time: Double, for source: StaticString, _ action: @escaping @MainActor () -> Void) {
        guard MainQueue.isCurrent else { return DispatchQueue.main.async { schedule(at: time, for: source, action) } }
        MainActor.assumeIsolated { _ = ViewGraph.current?.schedule(at: time, for: source, action) }
    }
}
