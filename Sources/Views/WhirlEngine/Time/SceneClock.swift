import Synchronization

/// The running scene's clock, for code on any thread. Dates, timers and sleeps come here, so that they pause, scrub and
/// export with the scene's animations.
@_spi(Loader)
public enum SceneClock {
    /// In seconds. No timer repeats faster, and no task sleeps for less.
    package static let shortestInterval: Double = 0.001

    private static let timeBits: Atomic<UInt64> = Atomic(0)

    /// Seconds since the scene appeared, which it did at the reference date.
    package internal(set) static var time: Double {
        get { Double(bitPattern: timeBits.load(ordering: .relaxed)) }
        set { timeBits.store(newValue.bitPattern, ordering: .relaxed) }
    }

    /// Runs an action on the main actor when the clock reaches a time.
    /// - Parameter source: what is waiting, to be named if it never lets the clock advance.
    package static func schedule(at time: Double, for source: StaticString, _ action: @escaping @MainActor () -> Void) {
        withGraph { $0.schedule(at: time, for: source, action) }
    }

    /// Runs an action at `start`, and then at each interval for as long as it returns true.
    package static func schedule(
        from start: Double, every interval: Double, _ action: @escaping @MainActor () -> Bool
    ) {
        withGraph { $0.schedule(every: interval, since: start - interval, action) }
    }

    /// An interval that Foundation's `Timer` can take. It traps on one that is NaN or enormous, and will not repeat at 0.
    public static func timerInterval(for wanted: Double) -> Double {
        wanted > shortestInterval ? min(wanted, 1e9) : shortestInterval
    }

    /// Makes a timer and starts it.
    public static func scheduleTimer(interval: Double, repeats: Bool, block: @escaping @Sendable (Timer) -> Void)
        -> Timer
    {
        let interval: Double = timerInterval(for: interval)
        let first = Date(timeIntervalSinceReferenceDate: time + interval)
        let timer = Timer(fire: first, interval: interval, repeats: repeats, block: block)
        start(timer)
        return timer
    }

    /// Fires a timer from its `fireDate` on, for as long as it is valid.
    /// - Parameter onlyIfRunning: true after the date has changed, which starts no timer.
    package static func start(_ timer: Timer, onlyIfRunning: Bool = false) {
        nonisolated(unsafe) let timer = timer
        withGraph { graph in
            let key = ObjectIdentifier(timer)
            guard timer.isValid, (graph.timers[key] != nil) == onlyIfRunning else { return }
            @MainActor func fire() -> Bool {
                timer.fire()
                if !timer.isValid { ViewGraph.current?.timers[key] = nil }
                return timer.isValid
            }
            let first: Double = max(timer.fireDate.timeIntervalSinceReferenceDate, graph.time)
            let interval: Double = timerInterval(for: timer.timeInterval)
            // Subtracting the interval again would round, and the ticks would miss those of another timer.
            let origin: Double = first == graph.time + interval ? graph.time : first - interval
            graph.timers[key]?.cancel()
            graph.timers[key] =
                timer.timeInterval > 0
                ? graph.schedule(every: interval, since: origin, fire)
                : graph.schedule(at: first, for: "a timer") { _ = fire() }
        }
    }

    private static func withGraph(_ body: @escaping @MainActor (ViewGraph) -> Void) {
        guard MainQueue.isCurrent else { return DispatchQueue.main.async { withGraph(body) } }
        MainActor.assumeIsolated {
            guard let graph: ViewGraph = ViewGraph.current else { return }
            graph.note(.changesState)
            body(graph)
        }
    }
}
