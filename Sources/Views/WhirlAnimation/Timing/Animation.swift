import Foundation

/// How a change is spread over time: by a timing curve or a spring, which can be delayed, sped up and repeated.
public struct Animation: Hashable, Sendable {
    enum Timing: Hashable {
        case curve(UnitCurve, duration: Double)
        /// Takes over the position and velocity of the animations that it interrupts.
        case spring(Spring, blendDuration: Double)
        /// Adds to the animations that it interrupts. A velocity of 1 is the whole change per second.
        case interpolatingSpring(Spring, initialVelocity: Double)
        case delayed(Animation, by: Double)
        case paced(Animation, speed: Double)
        case repeated(Animation, count: Double, autoreverses: Bool)
        case completing(Animation, after: Double)
        /// Its durations depend on the value, and are infinite until it runs.
        case custom(AnyCustomAnimation, logicalDuration: Double, duration: Double)
    }

    /// On the heap, since a transaction carries its animation past every view and element.
    private final class Storage: Sendable {
        let timing: Timing
        let duration: Double

        init(timing: Timing, duration: Double) {
            self.timing = timing
            self.duration = duration
        }
    }

    private let storage: Storage

    var timing: Timing { storage.timing }
    /// Seconds until the value is at its target for good; infinite if that never comes.
    package var duration: Double { storage.duration }

    init(_ timing: Timing) {
        let duration: Double
        switch timing {
        case .curve(_, let length): duration = length > 0 ? length : 0
        case .spring(let spring, let blendDuration): duration = spring.lifetime + blendDuration
        case .interpolatingSpring(let spring, _): duration = spring.lifetime
        case .delayed(let base, let delay): duration = max(0, base.duration + delay)
        case .paced(let base, let speed): duration = base.duration > 0 ? base.duration / speed : 0
        case .repeated(let base, let count, _): duration = base.duration > 0 ? base.duration * count : 0
        case .completing(let base, _): duration = base.duration
        case .custom(_, _, let length): duration = length
        }
        storage = Storage(timing: timing, duration: duration)
    }

    public static func == (lhs: Animation, rhs: Animation) -> Bool {
        lhs.storage === rhs.storage || lhs.timing == rhs.timing
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(timing) }

    /// Waits `delay` seconds before starting. A negative delay starts part of the way through.
    public func delay(_ delay: TimeInterval) -> Animation {
        Animation(.delayed(self, by: delay.isNaN ? 0 : delay))
    }

    /// Runs `speed` times as fast, including any delay applied before. At zero or less the animation never advances.
    public func speed(_ speed: Double) -> Animation {
        Animation(.paced(self, speed: speed > 0 ? speed : 0))
    }

    /// Plays the animation `repeatCount` times, and at least once. With `autoreverses`, each pass out or back counts as
    /// one, so after an even count the value jumps from its start to its target.
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
        Animation(.repeated(self, count: Double(max(repeatCount, 1)), autoreverses: autoreverses))
    }

    /// Repeats until a later animation of the same value ends. With `autoreverses` every other pass leads back to the
    /// start; without, the value jumps back.
    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(.repeated(self, count: .infinity, autoreverses: autoreverses))
    }

    /// Counts as logically complete after `duration` seconds, or at its end if that comes first. Its motion is unchanged.
    public func logicallyComplete(after duration: TimeInterval) -> Animation {
        Animation(.completing(self, after: duration > 0 ? duration : 0))
    }

    var isPlainSpring: Bool { if case .spring = timing { true } else { false } }

    /// Seconds until the change looks done, which for a spring is long before it stops.
    package var logicalDuration: Double {
        switch timing {
        case .curve, .repeated: duration
        case .spring(let spring, _), .interpolatingSpring(let spring, _): spring.duration
        case .delayed(let base, let delay): max(0, base.logicalDuration + delay)
        case .paced(let base, let speed): base.duration > 0 ? base.logicalDuration / speed : 0
        case .completing(_, let after): min(after, duration)
        case .custom(_, let logicalDuration, _): logicalDuration
        }
    }

    /// The seconds after which an endless animation is exactly as it began; nil if there is no such time.
    var period: Double? {
        switch timing {
        case .repeated(let base, .infinity, let autoreverses): base.duration * (autoreverses ? 2 : 1)
        case .paced(let base, let speed): base.period.map { $0 / speed }
        default: nil
        }
    }

    /// The fraction of the change that shows after some seconds: 0 at first, 1 at the end. Springs overshoot.
    package func progress(after time: Double) -> Double {
        guard time < duration else { return 1 }
        switch timing {
        case .curve(let curve, let duration): return curve.value(at: time / duration)
        case .spring(let spring, _): return spring.value(target: 1.0, time: time)
        case .interpolatingSpring(let spring, let velocity):
            return spring.value(target: 1.0, initialVelocity: velocity, time: time)
        case .delayed(let base, let delay): return time < delay ? 0 : base.progress(after: time - delay)
        case .paced(let base, let speed): return base.progress(after: time * speed)
        case .completing(let base, _): return base.progress(after: time)
        case .repeated(let base, _, let autoreverses):
            let (withinLeg, isReturning): (Double, Bool) = base.leg(at: time, autoreverses: autoreverses)
            return isReturning ? 1 - base.progress(after: withinLeg) : base.progress(after: withinLeg)
        case .custom(let custom, _, _):
            var context = AnimationContext<Double>(environment: nil)
            return custom.base.animate(value: 1, time: time, context: &context) ?? 1
        }
    }

    /// The time within the current pass of this animation repeated, and whether that pass leads back.
    func leg(at time: Double, autoreverses: Bool) -> (time: Double, isReturning: Bool) {
        let withinLeg: Double = time.truncatingRemainder(dividingBy: duration)
        let leg: Double = ((time - withinLeg) / duration).rounded()
        return (withinLeg, autoreverses && leg.truncatingRemainder(dividingBy: 2) == 1)
    }

    /// The velocity, in progress per second, that an interrupting spring inherits. Timing curves and repeats give none.
    func inheritedVelocity(after time: Double) -> Double {
        switch timing {
        case .curve, .repeated, .custom: 0
        case .completing(let base, _): base.inheritedVelocity(after: time)
        case .spring(let spring, _): spring.velocity(target: 1.0, time: time)
        case .interpolatingSpring(let spring, let velocity):
            spring.velocity(target: 1.0, initialVelocity: velocity, time: time)
        case .delayed(let base, let delay): time < delay ? 0 : base.inheritedVelocity(after: time - delay)
        case .paced(let base, let speed): base.inheritedVelocity(after: time * speed) * speed
        }
    }
}
