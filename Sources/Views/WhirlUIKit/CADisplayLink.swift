@_spi(Loader) import WhirlEngine

/// The frame rates that a display link may run at.
public struct CAFrameRateRange: Equatable, Sendable {
    public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)

    public var minimum: Float
    public var maximum: Float
    public var preferred: Float?

    public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
        self.minimum = minimum
        self.maximum = maximum
        self.preferred = preferred
    }
}

/// Calls a method for each refresh of a display of 60 Hz, on the scene's clock.
public final class CADisplayLink {
    public var isPaused: Bool = false
    /// Zero means 60. It is read when the link is added to a run loop.
    public var preferredFramesPerSecond: Int = 0
    public var preferredFrameRateRange: CAFrameRateRange = .default
    /// The scene's time at the latest call.
    public private(set) var timestamp: CFTimeInterval = 0
    /// The seconds between refreshes.
    public var duration: CFTimeInterval { 1 / 60 }
    /// The scene's time at the next call.
    public var targetTimestamp: CFTimeInterval { timestamp + interval }

    private let target: Any
    private let selector: Selector
    private var timer: Timer?

    public init(target: Any, selector: Selector) {
        self.target = target
        self.selector = selector
    }

    private var interval: CFTimeInterval {
        let rates: [Double] = [
            Double(preferredFramesPerSecond),
            Double(preferredFrameRateRange.preferred ?? preferredFrameRateRange.maximum),
        ]
        return 1 / min(rates.first { $0 > 0 } ?? 60, 60)
    }

    /// Starts the calls.
    public func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        ignored("CADisplayLink.add(to:forMode:)", .harmless)
        invalidate()
        nonisolated(unsafe) let link: CADisplayLink = self
        timer = SceneClock.scheduleTimer(interval: interval, repeats: true) { _ in
            guard !link.isPaused else { return }
            link.timestamp = SceneClock.time
            link.selector.perform(link.target, link)
        }
    }

    /// Stops the calls.
    public func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        ignored("CADisplayLink.remove(from:forMode:)", .harmless)
        invalidate()
    }

    /// Stops the calls.
    public func invalidate() { timer.take()?.invalidate() }
}
