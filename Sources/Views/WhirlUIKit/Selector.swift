@_spi(Loader) import WhirlEngine

/// A method to call later. Linux has no Objective-C, so the loader rewrites `#selector(tick)` as `.selector(tick)`.
public struct Selector {
    let perform: (_ target: Any, _ sender: Any) -> Void

    /// A method that takes nothing.
    public static func selector(_ method: @escaping () -> Void) -> Selector { Selector { _, _ in method() } }

    /// A method that takes its sender.
    @_disfavoredOverload
    public static func selector<Sender>(_ method: @escaping (Sender) -> Void) -> Selector {
        Selector { _, sender in (sender as? Sender).map(method) }
    }

    /// A method that is named with its type, as in `Clock.tick`.
    public static func selector<Target, Result>(_ method: @escaping (Target) -> () -> Result) -> Selector {
        Selector { target, _ in _ = (target as? Target).map(method)?() }
    }

    /// A method that is named with its type, and takes its sender.
    public static func selector<Target, Sender>(_ method: @escaping (Target) -> (Sender) -> Void) -> Selector {
        Selector { target, sender in
            if let target = target as? Target, let sender = sender as? Sender { method(target)(sender) }
        }
    }
}

extension Timer {
    /// A timer that calls a method once it is added to a run loop. The user's information is not kept.
    public convenience init(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool)
    {
        let first = Date(timeIntervalSinceNow: SceneClock.timerInterval(for: timeInterval))
        self.init(
            fireAt: first, interval: timeInterval, target: target, selector: selector, userInfo: userInfo,
            repeats: repeats)
    }

    /// The same, with a date for the first call.
    public convenience init(
        fireAt date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) {
        ignored("Timer(userInfo:)", .changesScene)
        nonisolated(unsafe) let target = target
        nonisolated(unsafe) let selector = selector
        self.init(fire: date, interval: SceneClock.timerInterval(for: interval), repeats: repeats) {
            selector.perform(target, $0)
        }
    }

    /// Calls a method on the scene's clock. The user's information is not kept.
    @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        ignored("Timer.scheduledTimer(userInfo:)", .changesScene)
        nonisolated(unsafe) let target = target
        nonisolated(unsafe) let selector = selector
        return SceneClock.scheduleTimer(interval: timeInterval, repeats: repeats) { selector.perform(target, $0) }
    }
}
