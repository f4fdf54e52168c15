import Foundation
import Synchronization

/// The threads that run tasks off the main actor. One takes the jobs in order, and another starts only when that one has
/// blocked or been left to compute.
enum TaskWorkers {
    private struct State {
        var jobs: ArraySlice<@Sendable () -> Void> = []
        var count: Int = 0
        var idleCount: Int = 0
        var runCount: Int = 0
    }

    private static let state: Mutex<State> = Mutex(State())
    private static let starts: DispatchSemaphore = DispatchSemaphore(value: 0)

    static var hasJobs: Bool { state.withLock { !$0.jobs.isEmpty } }
    static var idleCount: Int { state.withLock(\.idleCount) }
    static var isBusy: Bool { state.withLock { $0.idleCount < $0.count } }
    /// Tells the runs of a scene apart.
    static var runCount: Int { state.withLock(\.runCount) }

    static func add(_ job: @escaping @Sendable () -> Void) { state.withLock { $0.jobs.append(job) } }

    /// The tasks of the run so far never go on. They could change the next run's globals.
    static func dropJobs() {
        state.withLock {
            $0.jobs = []
            $0.runCount += 1
        }
    }

    /// Has one more thread take jobs, until there are none.
    static func start() {
        let needsThread: Bool = state.withLock { state in
            let isNeeded: Bool = state.idleCount == 0
            if isNeeded { state.count += 1 } else { state.idleCount -= 1 }
            return isNeeded
        }
        if needsThread { Thread.detachNewThread(work) } else { starts.signal() }
    }

    @Sendable private static func work() {
        while true {
            while let job: @Sendable () -> Void = takeJobOrRest() { job() }
            BackgroundThreads.wakeWaiter()
            starts.wait()
        }
    }

    private static func takeJobOrRest() -> (@Sendable () -> Void)? {
        state.withLock { state in
            if let job: @Sendable () -> Void = state.jobs.popFirst() { return job }
            // A slice would keep its earlier elements.
            state.jobs = []
            state.idleCount += 1
            return nil
        }
    }
}
