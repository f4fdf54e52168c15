/// A curve or a spring as it plays for one change, as a function of time. How long a spring lasts depends on the change.
package struct ResolvedAnimation {
    private let animation: Animation
    /// The seconds that the curve or the spring takes, before any delay, speed or repeat.
    private let pass: Double
    /// Seconds until the value is at its target for good; infinite if that never comes.
    package let duration: Double

    /// The animation of a change by 1 from rest, such as a fade.
    package init(_ animation: Animation) {
        self.init(animation, start: SpringStart(distance: 1.0))
    }

    init(_ animation: Animation, start: @autoclosure () -> SpringStart) {
        self.animation = animation
        pass =
            switch animation.core {
            case .curve(_, let length): length > 0 ? length : 0
            case .spring(let spring, let blendDuration): spring.lifetime(from: start(), blendDuration: blendDuration)
            case .interpolatingSpring(let spring, let velocity): spring.interpolatingLifetime(initialVelocity: velocity)
            // That of a custom animation is not known.
            default: .infinity
            }
        duration = animation.duration(pass: pass)
    }

    /// Seconds until the change looks done, which for a spring is long before it stops.
    package var logicalDuration: Double { animation.logicalDuration(pass: pass) }

    /// The seconds after which an endless animation is exactly as it began; nil if there is no such time.
    var period: Double? { animation.period(pass: pass) }

    /// The seconds that a repeat takes to go out, and back if it reverses; nil if the animation does not repeat.
    var cycle: Double? { animation.cycle(pass: pass) }

    /// The fraction of the change that shows after some seconds: 0 at first, 1 at the end. Springs overshoot.
    package func progress(after time: Double) -> Double {
        guard time < duration else { return 1 }
        return animation.rememberedProgress(after: time, pass: pass) { animation.progress(after: time, pass: pass) }
    }

    /// Whether the two move alike, in proportion to their changes.
    func isAlike(_ other: ResolvedAnimation) -> Bool { pass == other.pass && animation == other.animation }
}

extension Animation {
    fileprivate func duration(pass: Double) -> Double {
        switch timing {
        case .curve, .spring, .interpolatingSpring, .custom: return pass
        case .completing(let base, _): return base.duration(pass: pass)
        case .delayed(let base, let delay): return max(0, base.duration(pass: pass) + delay)
        case .paced(let base, let speed):
            let length: Double = base.duration(pass: pass)
            return length > 0 ? length / speed : 0
        case .repeated(let base, let count, _):
            let length: Double = base.duration(pass: pass)
            return length > 0 ? length * count : 0
        }
    }

    fileprivate func logicalDuration(pass: Double) -> Double {
        switch timing {
        case .curve, .repeated, .custom: duration(pass: pass)
        case .spring(let spring, _), .interpolatingSpring(let spring, _): min(spring.duration, pass)
        case .delayed(let base, let delay): max(0, base.logicalDuration(pass: pass) + delay)
        case .paced(let base, let speed): base.duration(pass: pass) > 0 ? base.logicalDuration(pass: pass) / speed : 0
        case .completing(_, let after): min(after, duration(pass: pass))
        }
    }

    fileprivate func period(pass: Double) -> Double? {
        switch timing {
        case .repeated(let base, .infinity, let autoreverses): base.duration(pass: pass) * (autoreverses ? 2 : 1)
        case .paced(let base, let speed): base.period(pass: pass).map { $0 / speed }
        default: nil
        }
    }

    fileprivate func cycle(pass: Double) -> Double? {
        switch timing {
        case .repeated(let base, _, let autoreverses): base.duration(pass: pass) * (autoreverses ? 2 : 1)
        case .paced(let base, let speed): base.cycle(pass: pass).map { $0 / speed }
        case .delayed(let base, _), .completing(let base, _): base.cycle(pass: pass)
        case .curve, .spring, .interpolatingSpring, .custom: nil
        }
    }

    /// The time must be before the end.
    fileprivate func progress(after time: Double, pass: Double) -> Double {
        switch timing {
        case .curve(let curve, _): return curve.value(at: time / pass)
        case .spring(let spring, _): return spring.value(target: 1.0, time: time)
        case .interpolatingSpring(let spring, let velocity):
            return spring.value(target: 1.0, initialVelocity: velocity, time: time)
        case .delayed(let base, let delay): return time < delay ? 0 : base.progress(after: time - delay, pass: pass)
        case .paced(let base, let speed): return base.progress(after: time * speed, pass: pass)
        case .completing(let base, _): return base.progress(after: time, pass: pass)
        case .repeated(let base, _, let autoreverses):
            let length: Double = base.duration(pass: pass)
            let withinLeg: Double = time.truncatingRemainder(dividingBy: length)
            let leg: Double = ((time - withinLeg) / length).rounded()
            let progress: Double = base.progress(after: withinLeg, pass: pass)
            return autoreverses && leg.truncatingRemainder(dividingBy: 2) == 1 ? 1 - progress : progress
        case .custom: preconditionFailure("a custom animation is played frame by frame")
        }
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
