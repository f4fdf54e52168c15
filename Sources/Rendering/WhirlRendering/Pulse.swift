import Dispatch
import Synchronization

/// Calls a handler twenty times a second while a frame is slow, so that the window can go on answering its user.
@MainActor
final class Pulse {
    private static let period: Duration = .milliseconds(50)

    /// Other threads read this, to stop work on a frame that nobody waits for.
    nonisolated let isAbandoned: Atomic<Bool> = Atomic(false)

    /// Returns whether the frame is still wanted.
    private let handler: () -> Bool
    private var next: ContinuousClock.Instant = .now + period

    init(handler: @escaping () -> Bool) {
        self.handler = handler
    }

    func beatIfDue() throws(RenderError) {
        guard .now >= next else { return }
        guard handler() else {
            isAbandoned.store(true, ordering: .relaxed)
            throw RenderError("the frame was abandoned")
        }
        next = .now + Self.period
    }

    /// Runs `work` on another thread. If this throws, the work goes on unobserved.
    func wait(for work: @escaping @Sendable () -> Void) throws(RenderError) {
        let done = DispatchSemaphore(value: 0)
        DispatchQueue.global(qos: .userInteractive).async {
            work()
            done.signal()
        }
        while done.wait(timeout: .now() + .milliseconds(10)) == .timedOut { try beatIfDue() }
    }
}
