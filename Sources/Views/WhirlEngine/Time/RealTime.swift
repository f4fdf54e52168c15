/// The clock for Whirl's own budgets and watchdogs. In a scene's process the usual clocks give the scene's time.
package enum RealTime {
    /// In seconds, from some moment in the past.
    package static var now: Double { seconds(on: CLOCK_MONOTONIC_RAW) ?? 0 }

    /// Nil if there is no such clock, as for a thread that has ended.
    package static func seconds(on clock: clockid_t) -> Double? {
        var time = timespec()
        return clock_gettime(clock, &time) == 0 ? Double(time.tv_sec) + Double(time.tv_nsec) / 1e9 : nil
    }
}
