import CInterposing
import Foundation
import Synchronization
@_spi(Loader) import WhirlEngine

/// Waits for the scene's other threads, so that their work takes none of the scene's time.
///
/// A thread is finished for now once the kernel has it blocked. That covers every lock, semaphore and queue, without
/// knowing any of them.
enum BackgroundThreads {
    private struct State {
        /// The threads that are waiting here, from the main one. Each waits for those after it.
        var waiters: [pid_t] = []
        /// Threads that compute for so long that the clock has gone on without them.
        var abandoned: Set<pid_t> = []
        var sleeperCount: Int = 0
    }

    private static let state: Mutex<State> = Mutex(State())
    private static let wakeUps: Int32 = eventfd(0, Int32(EFD_NONBLOCK | EFD_CLOEXEC))

    /// Whether some thread is still computing.
    static var hasAbandoned: Bool { state.withLock { !$0.abandoned.isEmpty } }
    /// Whether some thread is in the middle of the scene's code, and so would outlive a restart.
    static var areInUse: Bool { hasAbandoned || TaskWorkers.isBusy || state.withLock { $0.sleeperCount > 0 } }

    /// Returns when all the threads are blocked or have ended, or the `ProcessRuntime` will wait no longer.
    static func waitUntilIdle() {
        guard !areOnlyIdleWorkers else { return state.withLock { $0.abandoned = [] } }
        let own: pid_t = gettid()
        state.withLock { $0.waiters.append(own) }
        defer { state.withLock { $0.waiters.removeAll { $0 == own } } }
        if TaskWorkers.isBusy, !hasAbandoned { pause(microseconds: 200) }
        var microseconds = 20
        while !areOnlyIdleWorkers, case let busy = busyThreads(for: own), !busy.isEmpty {
            if own != getpid() {
                guard state.withLock({ $0.waiters.first == getpid() }) else { return }
            } else if !MainActor.assumeIsolated({ ProcessRuntime.shared.keepsWaiting() }) {
                return state.withLock { $0.abandoned.formUnion(busy) }
            }
            pause(microseconds: microseconds)
            microseconds = min(2 * microseconds, 2000)
        }
    }

    /// Spares a waiter the rest of its pause.
    static func wakeWaiter() { eventfd_write(wakeUps, 1) }

    /// Blocks this thread until the scene's clock reaches a time.
    static func sleep(until time: Double) {
        let alarm = DispatchSemaphore(value: 0)
        state.withLock { $0.sleeperCount += 1 }
        SceneClock.schedule(at: time, for: "a sleeping thread") {
            alarm.signal()
            waitUntilIdle()
        }
        alarm.wait()
        state.withLock { $0.sleeperCount -= 1 }
    }

    private static var areOnlyIdleWorkers: Bool { TaskWorkers.idleCount + 1 == ThreadList.count }

    /// One thread may wake another and block while they are being listed, so they are idle only if two lists agree.
    private static func busyThreads(for own: pid_t) -> [pid_t] {
        let earlier: [pid_t] = state.withLock { Array($0.waiters.prefix { $0 != own }) + [own, getpid()] }
        let first: [ThreadList.Entry] = ThreadList.entries(except: earlier.contains)
        let (waiters, abandoned): ([pid_t], Set<pid_t>) = state.withLock { state in
            state.abandoned.formIntersection(first.filter { !$0.isBlocked }.map(\.identifier))
            return (state.waiters, state.abandoned)
        }
        let watched: [ThreadList.Entry] = first.filter { !abandoned.contains($0.identifier) }
        let busy: [pid_t] = watched.filter { !$0.isBlocked || waiters.contains($0.identifier) }.map(\.identifier)
        guard busy.isEmpty else { return busy }
        let second: [ThreadList.Entry] = ThreadList.entries { earlier.contains($0) || abandoned.contains($0) }
        return (second.filter { !watched.contains($0) } + watched.filter { !second.contains($0) }).map(\.identifier)
    }

    private static func pause(microseconds: Int) {
        var count: eventfd_t = 0
        if whirl_poll(wakeUps, microseconds) != 0 { eventfd_read(wakeUps, &count) }
    }
}
