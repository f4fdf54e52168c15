import Foundation
import Synchronization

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
        /// Indirect, since an existential would make every copy of a timing slow.
        indirect case custom(AnyCustomAnimation)
    }

    /// On the heap, since a transaction carries its animation past every view and element.
    private final class Storage: Sendable {
        let timing: Timing
        let sites: [Int]
        let lastProgress: Mutex<(time: Double, pass: Double, progress: Double)> = Mutex((.nan, .nan, .nan))

        init(timing: Timing, sites: [Int]) {
            self.timing = timing
            self.sites = sites
        }
    }

    private let storage: Storage

    var timing: Timing { storage.timing }

    /// Where it was written, from its curve outwards. They are known only while a scene is inspected, and never compared.
    package var sites: [Int] { storage.sites }

    init(_ timing: Timing, sites: [Int] = []) {
        storage = Storage(timing: timing, sites: sites)
    }

    public static func == (lhs: Animation, rhs: Animation) -> Bool {
        lhs.storage === rhs.storage || lhs.timing == rhs.timing
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(timing) }

    /// Waits `delay` seconds before starting. A negative delay starts part of the way through.
    public func delay(_ delay: TimeInterval) -> Animation {
        Animation(.delayed(self, by: delay.isNaN ? 0 : delay), sites: sites)
    }

    /// Runs `speed` times as fast, including any delay applied before. At zero or less the animation never advances.
    public func speed(_ speed: Double) -> Animation {
        Animation(.paced(self, speed: speed > 0 ? speed : 0), sites: sites)
    }

    /// Plays the animation `repeatCount` times, and at least once. With `autoreverses`, each pass out or back counts as
    /// one, so after an even count the value jumps from its start to its target.
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
        Animation(.repeated(self, count: Double(max(repeatCount, 1)), autoreverses: autoreverses), sites: sites)
    }

    /// Repeats until a later animation of the same value ends. With `autoreverses` every other pass leads back to the
    /// start; without, the value jumps back.
    public func repeatForever(autoreverses: Bool = true) -> Animation {
        Animation(.repeated(self, count: .infinity, autoreverses: autoreverses), sites: sites)
    }

    /// Counts as logically complete after `duration` seconds, or at its end if that comes first. Its motion is unchanged.
    public func logicallyComplete(after duration: TimeInterval) -> Animation {
        Animation(.completing(self, after: duration > 0 ? duration : 0), sites: sites)
    }

    /// Remembers the last result of `compute`. All the values that one change animates ask the same in each frame.
    func rememberedProgress(after time: Double, pass: Double, compute: () -> Double) -> Double {
        storage.lastProgress.withLock { last in
            if last.time != time || last.pass != pass { last = (time, pass, compute()) }
            return last.progress
        }
    }

    /// The curve, spring or custom animation under any delays, speeds and repeats.
    var core: Timing {
        switch timing {
        case .delayed(let base, _), .paced(let base, _), .repeated(let base, _, _), .completing(let base, _): base.core
        case .curve, .spring, .interpolatingSpring, .custom: timing
        }
    }

    var isCustom: Bool { if case .custom = core { true } else { false } }
}
