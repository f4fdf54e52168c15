import Foundation
import Synchronization
@_spi(Loader) import WhirlEngine

// A timer source is made as a counting source, to which an alarm adds 1 for each tick. Its handler, and suspending and
// cancelling it, are then still Dispatch's.

private struct TimerSources {
    /// By address, a number for each source's latest schedule. An alarm of any other schedule ends.
    var schedules: [UInt: Int] = [:]
    var scheduleCount: Int = 0
}

private let timerSources: Mutex<TimerSources> = Mutex(TimerSources())

@_cdecl("dispatch_source_create")
public func makeSource(type: UInt, handle: UInt, mask: UInt, queue: UInt) -> UInt {
    // Dispatch has a timer of its own, for watching its threads.
    guard Interposing.isOn, type == LibDispatch.timerType,
        queue == 0 || String(cString: LibDispatch.label(queue)) != "com.apple.libdispatch-manager"
    else { return LibDispatch.makeSource(type, handle, mask, queue) }
    let source: UInt = LibDispatch.makeSource(
        LibDispatch.counterType, 0, 0, queue == 0 ? globalQueue(priority: 0, flags: 0) : queue)
    timerSources.withLock { $0.schedules[source] = 0 }
    LibDispatch.setContext(source, source)
    LibDispatch.setFinalizer(source) { freed in timerSources.withLock { $0.schedules[freed] = nil } }
    return source
}

@_cdecl("dispatch_source_set_timer")
public func setTimer(of source: UInt, start: UInt64, interval: UInt64, leeway: UInt64) {
    let schedule: Int? = timerSources.withLock { sources in
        guard sources.schedules[source] != nil else { return nil }
        sources.scheduleCount += 1
        sources.schedules[source] = sources.scheduleCount
        return sources.scheduleCount
    }
    guard let schedule else { return LibDispatch.setTimer(source, start, interval, leeway) }
    @MainActor func tick() -> Bool {
        // A source that is being freed has then run its finalizer.
        BackgroundThreads.waitUntilIdle()
        guard timerSources.withLock({ $0.schedules[source] }) == schedule, LibDispatch.isCancelled(source) == 0 else {
            return false
        }
        LibDispatch.mergeData(source, 1)
        // The handler runs now, in its turn among the timers that are due.
        _ = ProcessRuntime.shared.runWaitingWork()
        return true
    }
    let first: Double = max(LibDispatch.sceneTime(at: start), SceneClock.time)
    guard interval < Int64.max else { return SceneClock.schedule(at: first, for: "a timer") { _ = tick() } }
    SceneClock.schedule(from: first, every: SceneClock.timerInterval(for: Double(interval) / 1e9), tick)
}

/// No timer of the system's ever fires in a scene's process. Its deadline would be on the scene's clock, and long past.
@_cdecl("timerfd_settime")
public func setSystemTimer(_ descriptor: Int32, flags: Int32, new: UnsafeRawPointer?, old: UnsafeMutableRawPointer?)
    -> Int32
{
    Interposing.isOn ? 0 : originalSetSystemTimer(descriptor, flags, new, old)
}

private let originalSetSystemTimer:
    @convention(c) (Int32, Int32, UnsafeRawPointer?, UnsafeMutableRawPointer?) -> Int32 =
        Interposing.original("timerfd_settime")
