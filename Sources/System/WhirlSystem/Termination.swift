import Foundation

/// Lets the process say its last words when Ctrl-C, `kill` or a closed terminal ends it.
package enum Termination {
    private static let signals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]
    private nonisolated(unsafe) static let arrival: UnsafeMutablePointer<sem_t> = .allocate(capacity: 1)
    private nonisolated(unsafe) static var received: Int32 = 0

    /// Runs `work` on a thread of its own when such a signal arrives, however busy the main thread is, and then ends the
    /// process by that signal. Call it at most once.
    package static func onSignal(_ work: @escaping @Sendable () -> Void) {
        sem_init(arrival, 0, 0)
        var action = sigaction()
        action.__sigaction_handler.sa_handler = {
            Termination.received = $0
            sem_post(Termination.arrival)
        }
        // The handler runs once, so a second signal ends the process even if `work` is stuck.
        action.sa_flags = SA_RESTART | Int32(bitPattern: SA_RESETHAND)
        for signal in signals where !isIgnored(signal) { sigaction(signal, &action, nil) }
        Thread.detachNewThread {
            while sem_wait(arrival) != 0 {}
            work()
            signal(received, SIG_DFL)
            kill(getpid(), received)
        }
    }

    /// Whether a signal is ignored, as under nohup. It should then stay so.
    package static func isIgnored(_ signal: Int32) -> Bool {
        var current = sigaction()
        sigaction(signal, nil, &current)
        return unsafeBitCast(current.__sigaction_handler.sa_handler, to: Int.self)
            == unsafeBitCast(SIG_IGN, to: Int.self)
    }
}
