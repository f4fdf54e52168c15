import Foundation
@_spi(Loader) import WhirlEngine
@_spi(ExperimentalCustomExecutors) @_spi(ExperimentalScheduling) import _Concurrency

/// The two executors that run every task in a scene's process, on the scene's clock.
struct SceneExecutors: ExecutorFactory {
    static let mainExecutor: any MainExecutor = MainJobExecutor()
    static let defaultExecutor: any TaskExecutor = BackgroundJobExecutor()

    /// No task may have run yet.
    static func install() { _createExecutors(factory: Self.self) }
}

/// Runs the main actor's jobs from the main queue, so that they keep their order among its blocks.
private final class MainJobExecutor: MainExecutor, SceneScheduling {
    func enqueue(_ job: UnownedJob) {
        let run: Int = TaskWorkers.runCount
        DispatchQueue.main.async {
            if run == TaskWorkers.runCount { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
        }
    }

    func isIsolatingCurrentContext() -> Bool? { MainQueue.isCurrent }

    func checkIsolated() { precondition(MainQueue.isCurrent, "code for the main actor ran on another thread") }

    func run() { fatalError("a scene cannot take over the main thread") }

    func stop() {}
}

/// Runs the jobs of other actors and of none.
private final class BackgroundJobExecutor: TaskExecutor, SceneScheduling {
    func enqueue(_ job: UnownedJob) { TaskWorkers.add { job.runSynchronously(on: self.asUnownedTaskExecutor()) } }
}

/// Turns a task's sleep into an alarm.
private protocol SceneScheduling: SchedulingExecutor {
    func enqueue(_ job: UnownedJob)
}

extension SceneScheduling {
    func enqueue<C: Clock>(_ job: consuming ExecutorJob, after delay: C.Duration, tolerance: C.Duration?, clock: C) {
        let job = UnownedJob(job)
        let seconds: Double = (delay as? Duration ?? .zero) / .seconds(1)
        SceneClock.schedule(at: SceneClock.time + max(seconds, SceneClock.shortestInterval), for: "Task.sleep") {
            self.enqueue(job)
        }
    }

    func enqueue<C: Clock>(_ job: consuming ExecutorJob, at instant: C.Instant, tolerance: C.Duration?, clock: C) {
        enqueue(job, after: clock.now.duration(to: instant), tolerance: tolerance, clock: clock)
    }
}
