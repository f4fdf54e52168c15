import CInterposing
import Foundation
import Synchronization
@_spi(Loader) import WhirlEngine

/// The scene's time, as the system's clocks give it. All code runs in no time at all, so they stand still meanwhile.
enum SystemClocks {
    /// The readings at one moment of the scene, by which a loop that waits for the clock to move is noticed.
    private struct Moment {
        var time: Double = 0
        var readings: Int = 0
        /// `processorTime` at the reading that was the last free one.
        var start: Double = 0
        var overtime: Double = 0
        /// Added to the next reading only.
        var sleep: Double = 0
    }

    /// In seconds. Dispatch takes an uptime of zero to mean now.
    static let uptimeAtStart: Double = 1
    private static let freeReadings: Int = 20
    /// Code that has read the clock for this many seconds of computing sees it run on, so that it can end.
    private static let patience: Double = 2
    private static let moment: Mutex<Moment> = Mutex(Moment())

    /// Seconds since the reference date.
    static var now: Double {
        moment.withLock { moment in
            if moment.time != SceneClock.time { moment = Moment(time: SceneClock.time) }
            defer { moment.sleep = 0 }
            moment.readings += 1
            if moment.readings == freeReadings { moment.start = processorTime }
            // Reading the processor's time is a system call, so most of a long run of readings go without.
            if moment.readings > freeReadings, moment.readings < 1000 || moment.readings % 64 == 0 {
                moment.overtime = max(0, processorTime - moment.start - patience)
            }
            return moment.time + moment.overtime + moment.sleep
        }
    }

    /// Call this between two pieces of the scene's code, neither of which can be waiting for the clock.
    static func forgetReadings() { moment.withLock { $0 = Moment(time: SceneClock.time) } }

    /// - Returns: false for a clock that stays real: those of the processor's time, and `RealTime`'s.
    static func read(_ clock: clockid_t, into time: UnsafeMutablePointer<timespec>) -> Bool {
        let origin: Int
        switch clock {
        case CLOCK_REALTIME, CLOCK_REALTIME_COARSE:
            origin = Int(Date.timeIntervalBetween1970AndReferenceDate - uptimeAtStart)
        case CLOCK_MONOTONIC, CLOCK_MONOTONIC_COARSE, CLOCK_BOOTTIME: origin = 0
        default: return false
        }
        let uptime = Int((min(now + uptimeAtStart, 8e9) * 1e9).rounded())
        time.pointee = timespec(tv_sec: origin + uptime / 1_000_000_000, tv_nsec: uptime % 1_000_000_000)
        return true
    }

    /// Blocks a background thread until the scene's clock has moved on. On the main thread that could never happen, so
    /// the sleep is over at once.
    static func sleep(for seconds: Double) {
        // Foundation reads the clock after a sleep, and sleeps again if it is early.
        guard gettid() != getpid() else { return moment.withLock { $0.sleep += seconds + 1e-6 } }
        BackgroundThreads.sleep(until: SceneClock.time + max(seconds, 1e-5))
    }

    private static var processorTime: Double { RealTime.seconds(on: CLOCK_PROCESS_CPUTIME_ID) ?? 0 }
}

private let originalSleep: @convention(c) (UnsafePointer<timespec>, UnsafeMutablePointer<timespec>?) -> Int32 =
    Interposing.original("nanosleep")

@_cdecl("nanosleep")
public func sleepNanoseconds(_ duration: UnsafePointer<timespec>, _ rest: UnsafeMutablePointer<timespec>?) -> Int32 {
    guard Interposing.isOn else { return originalSleep(duration, rest) }
    SystemClocks.sleep(for: Double(duration.pointee.tv_sec) + Double(duration.pointee.tv_nsec) / 1e9)
    return 0
}

@_cdecl("__wrap_usleep")
public func sleepMicroseconds(_ count: UInt32) -> Int32 {
    if gettid() != getpid() { SystemClocks.sleep(for: Double(count) / 1e6) }
    return 0
}

@_cdecl("__wrap_sleep")
public func sleepSeconds(_ count: UInt32) -> UInt32 {
    if gettid() != getpid() { SystemClocks.sleep(for: Double(count)) }
    return 0
}

@_cdecl("__wrap_time")
public func secondsSince1970(_ result: UnsafeMutablePointer<time_t>?) -> time_t {
    let seconds = time_t(SystemClocks.now + Date.timeIntervalBetween1970AndReferenceDate)
    result?.pointee = seconds
    return seconds
}
