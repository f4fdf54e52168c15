import Foundation

/// A value that can carry the site at which it was written, for the timeline.
package protocol SiteCarrying {
    func written(at site: Int) -> Self
}

extension Animation: SiteCarrying {
    package func written(at site: Int) -> Animation { Animation(timing, sites: sites + [site]) }
}

extension Animation {
    /// What the animations of a stagger have in common: the curve or the spring, with no delay and no duration.
    package struct Form: Hashable {
        fileprivate let timing: Timing
        package let repeats: Bool

        package var name: String {
            func text(_ name: String, _ spring: Spring) -> String {
                "\(name)(duration: \(spring.duration.shortText), bounce: \(spring.bounce.shortText))"
            }
            return switch timing {
            case .curve(let curve, _): curve.name
            case .spring(let spring, _): text("spring", spring)
            case .interpolatingSpring(let spring, _): text("interpolatingSpring", spring)
            case .custom(let custom): "\(type(of: custom.base))"
            case .delayed, .paced, .repeated, .completing: preconditionFailure("a form has only an animation's core")
            }
        }
    }

    package var form: Form {
        // With no site to tell, repeats of different lengths are taken for different code.
        let isOwn: Bool = repeats && sites.isEmpty
        let timing: Timing = if !isOwn, case .curve(let curve, _) = core { .curve(curve, duration: 1) } else { core }
        return Form(timing: timing, repeats: repeats)
    }

    /// The seconds before the value first moves.
    fileprivate var lead: Double {
        switch timing {
        case .delayed(let base, let delay): max(0, base.lead + delay)
        case .paced(let base, let speed): base.lead > 0 ? base.lead / speed : 0
        case .repeated(let base, _, _), .completing(let base, _): base.lead
        case .curve, .spring, .interpolatingSpring, .custom: 0
        }
    }

    private var repeats: Bool {
        switch timing {
        case .repeated: true
        case .delayed(let base, _), .paced(let base, _), .completing(let base, _): base.repeats
        case .curve, .spring, .interpolatingSpring, .custom: false
        }
    }
}

extension AnyRunningAnimation {
    /// When the value first moves, which is after any delay.
    package var delayedStart: Double { start + animation.lead }

    /// The progress at even steps from the delayed start, over the whole animation or over one cycle of a repeat.
    package func sampledProgress(count: Int) -> (progress: [Float], period: Double) {
        guard !animation.isCustom else { return ([], 0) }
        let resolved = ResolvedAnimation(animation)
        let lead: Double = animation.lead
        // A spring that never settles is shown for its first seconds.
        let period: Double = resolved.cycle ?? (end.isFinite ? end - delayedStart : 4)
        guard lead.isFinite, period.isFinite, period > 0 else { return ([], 0) }
        let progress: [Float] = (0..<count).map {
            Float(resolved.progress(after: lead + min(Double($0) / Double(count - 1), 0.9999) * period))
        }
        return (progress, period)
    }
}

extension Double {
    /// With at most two decimals.
    var shortText: String { String(format: "%g", (self * 100).rounded() / 100 + 0) }
}
