import Foundation

/// An animation of your own, as a function of time.
public protocol CustomAnimation: Hashable {
    /// How much of a change shows after some seconds, or nil once the animation has ended.
    ///
    /// Whirl also calls this ahead of time, with a copy of the context, to find the end.
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?

    /// The velocity that an interrupting spring takes over. By default there is none.
    func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V?

    /// Whether this animation replaces the running one, taking over its change, its clock and its state. By default it
    /// does not, and the two add.
    func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool
}

extension CustomAnimation {
    public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? { nil }

    public func shouldMerge<V: VectorArithmetic>(
        previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool { false }
}

/// What a `CustomAnimation` keeps from one call to the next.
public struct AnimationContext<Value: VectorArithmetic> {
    public var state: AnimationState<Value> = AnimationState()
    /// Set this when the change looks done, to run completions before the motion has ended.
    public var isLogicallyComplete: Bool = false
    /// The `EnvironmentValues`, which a later module defines.
    package let erasedEnvironment: Any?

    init(environment: Any?) {
        erasedEnvironment = environment
    }

    /// A context with the same environment, for running another animation inside this one.
    public func withState<T>(_ state: AnimationState<T>) -> AnimationContext<T> {
        var context = AnimationContext<T>(environment: erasedEnvironment)
        context.state = state
        return context
    }
}

/// A type that names a value in an `AnimationState`.
public protocol AnimationStateKey {
    associatedtype Value
    static var defaultValue: Value { get }
}

/// The values that a `CustomAnimation` stores, by key.
public struct AnimationState<Value: VectorArithmetic> {
    private var values: [ObjectIdentifier: Any] = [:]

    public init() {}

    public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue }
    }
}

/// Lets an `Animation` hold a custom one. Its methods are called only on the main actor.
struct AnyCustomAnimation: Hashable, @unchecked Sendable {
    let base: any CustomAnimation

    static func == (lhs: Self, rhs: Self) -> Bool { AnyHashable(lhs.base) == AnyHashable(rhs.base) }

    func hash(into hasher: inout Hasher) { hasher.combine(base) }
}

extension Animation {
    /// An animation that a `CustomAnimation` drives. It can be delayed, sped up and repeated like any other.
    public init(_ base: some CustomAnimation) {
        self.init(.custom(AnyCustomAnimation(base: base), logicalDuration: .infinity, duration: .infinity))
    }

    /// How much of a change shows after some seconds, or nil once the animation has ended.
    public func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        if case .custom(let custom, _, _) = timing {
            return custom.base.animate(value: value, time: time, context: &context)
        }
        if time >= logicalDuration { context.isLogicallyComplete = true }
        return time < duration ? value.scaled(by: progress(after: time)) : nil
    }

    /// The velocity that an interrupting spring would take over.
    public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? {
        if case .custom(let custom, _, _) = timing {
            return custom.base.velocity(value: value, time: time, context: context)
        }
        return value.scaled(by: inheritedVelocity(after: time))
    }

    /// The custom animation under any delays, speeds and repeats.
    var custom: (any CustomAnimation)? {
        switch timing {
        case .custom(let custom, _, _): custom.base
        case .delayed(let base, _), .paced(let base, _), .repeated(let base, _, _), .completing(let base, _):
            base.custom
        case .curve, .spring, .interpolatingSpring: nil
        }
    }

    func withCustomDurations(logical: Double, whole: Double) -> Animation {
        func resolved(_ base: Animation) -> Animation { base.withCustomDurations(logical: logical, whole: whole) }
        return switch timing {
        case .custom(let custom, _, _): Animation(.custom(custom, logicalDuration: logical, duration: whole))
        case .delayed(let base, let delay): Animation(.delayed(resolved(base), by: delay))
        case .paced(let base, let speed): Animation(.paced(resolved(base), speed: speed))
        case .repeated(let base, let count, let reverses):
            Animation(.repeated(resolved(base), count: count, autoreverses: reverses))
        case .completing(let base, let after): Animation(.completing(resolved(base), after: after))
        case .curve, .spring, .interpolatingSpring: self
        }
    }

    /// The custom animation's own time, and whether it is on a pass that leads back. Nil while it is delayed.
    func customTime(after time: Double) -> (time: Double, isReversed: Bool)? {
        switch timing {
        case .delayed(let base, let delay): return time < delay ? nil : base.customTime(after: time - delay)
        case .paced(let base, let speed): return base.customTime(after: time * speed)
        case .completing(let base, _): return base.customTime(after: time)
        case .repeated(let base, _, let autoreverses):
            let (withinLeg, isReturning): (Double, Bool) = base.leg(at: time, autoreverses: autoreverses)
            return base.customTime(after: withinLeg).map { ($0, $1 != isReturning) } ?? (isReturning ? (0, true) : nil)
        case .custom, .curve, .spring, .interpolatingSpring: return (time, false)
        }
    }
}
