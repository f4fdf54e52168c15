import Foundation
import Synchronization
import WhirlSystem

/// Holds back SIGINT and other fatal signals from `init` until `release()`, so that an export can first delete its
/// half-written files.
struct SignalDeferral {
    private static let signals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ]
    private static let received: Atomic<Int32> = Atomic(0)
    /// Signal handlers belong to the whole process, so only one deferral may be active at a time.
    private static let turn: NSLock = NSLock()

    private let earlierActions: [sigaction]

    init() {
        Self.turn.lock()
        Self.received.store(0, ordering: .relaxed)
        var action = sigaction()
        action.__sigaction_handler.sa_handler = { SignalDeferral.received.store($0, ordering: .relaxed) }
        action.sa_flags = SA_RESTART
        earlierActions = Self.signals.map { signal in
            var earlier = sigaction()
            sigaction(signal, nil, &earlier)
            if !Termination.isIgnored(signal) { sigaction(signal, &action, nil) }
            return earlier
        }
    }

    var isInterrupted: Bool { Self.received.load(ordering: .relaxed) != 0 }

    /// Restores the earlier handlers, and raises the last signal that arrived meanwhile, if any did.
    func release() {
        for (signal, var action) in zip(Self.signals, earlierActions) { sigaction(signal, &action, nil) }
        let signal: Int32 = Self.received.load(ordering: .relaxed)
        Self.turn.unlock()
        if signal != 0 { raise(signal) }
    }
}
