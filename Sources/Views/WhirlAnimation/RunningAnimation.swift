/// The times of one change of a value in progress, whatever the value's type.
package class AnyRunningAnimation {
    /// Is told a new time, and returns whether it wants to hear of the next.
    package typealias Observer = (_ time: Double) -> Bool

    package let animation: Animation
    let start: Double
    /// Infinite for a custom animation that has not ended yet.
    package fileprivate(set) var end: Double { didSet { endObservers.removeAll { !$0(end) } } }
    /// When the change looks done.
    package fileprivate(set) var logicalEnd: Double {
        didSet { logicalEndObservers.removeAll { !$0(logicalEnd) } }
    }
    private var endObservers: [Observer] = []
    private var logicalEndObservers: [Observer] = []

    init(_ animation: Animation, start: Double, end: Double, logicalEnd: Double) {
        self.animation = animation
        self.start = start
        self.end = end
        self.logicalEnd = logicalEnd
    }

    /// Whether `step(to:)` must be called for each frame, as for a custom animation.
    package var takesSteps: Bool { false }

    package func step(to time: Double) {}

    /// Reports each change of the time at which the value comes to rest, which is the end of its newest animation.
    package final func observeEnd(_ observer: @escaping Observer) { endObservers.append(observer) }

    package final func observeLogicalEnd(_ observer: @escaping Observer) { logicalEndObservers.append(observer) }

    /// Becomes the value's newest animation in place of another.
    final func succeed(_ previous: AnyRunningAnimation) {
        endObservers += previous.endObservers.filter { $0(end) }
        previous.endObservers = []
    }
}

/// One change of a value in progress. It is a class, since copying a generic structure is slow and dragging a slider can
/// leave hundreds running.
class RunningAnimation<Value: VectorArithmetic>: AnyRunningAnimation {
    let distance: Value
    let resolved: ResolvedAnimation

    init(distance: Value, animation: Animation, resolved: ResolvedAnimation, start: Double) {
        self.distance = distance
        self.resolved = resolved
        super.init(
            animation, start: start, end: start + resolved.duration, logicalEnd: start + resolved.logicalDuration)
    }

    /// Takes from a value the part of the distance that is yet to be covered.
    func subtractRemainder(from value: inout Value, at time: Double) {
        value._subtract(distance, scaledBy: 1 - resolved.progress(after: time - start))
    }

    /// What an interrupting spring takes over.
    func velocity(at time: Double) -> Value { distance.scaled(by: animation.inheritedVelocity(after: time - start)) }
}

/// A spring that starts with the velocity of what it interrupted: other animations, or a gesture.
final class RunningSpring<Value: VectorArithmetic>: RunningAnimation<Value> {
    private let initialVelocity: Value
    private let motion: (_ elapsed: Double) -> SpringMotion

    init(
        _ spring: Spring, blendDuration: Double, from previousResponse: Double, distance: Value, velocity: Value,
        start: Double
    ) {
        initialVelocity = velocity
        motion = { spring.motion(after: $0, easingFrom: previousResponse, over: blendDuration) }
        let animation = Animation.spring(spring, blendDuration: blendDuration)
        let resolved = ResolvedAnimation(
            animation, start: SpringStart(distance: distance, velocity: velocity, previousResponse: previousResponse))
        super.init(distance: distance, animation: animation, resolved: resolved, start: start)
    }

    override func subtractRemainder(from value: inout Value, at time: Double) {
        let motion: SpringMotion = motion(time - start)
        value._subtract(distance, scaledBy: motion.displacementResponse.x)
        value._subtract(initialVelocity, scaledBy: -motion.impulseResponse.x)
    }

    override func velocity(at time: Double) -> Value {
        let motion: SpringMotion = motion(time - start)
        return initialVelocity.scaled(by: motion.impulseResponse.y) - distance.scaled(by: motion.displacementResponse.y)
    }
}

/// A `CustomAnimation` under any delays, speeds and repeats. Only its steps change its state, so what it shows does not
/// depend on which frames are drawn.
final class RunningCustomAnimation<Value: VectorArithmetic>: RunningAnimation<Value> {
    private var state: AnimationState<Value>
    private weak var source: (any EnvironmentSource)?
    private var lastStep: Double

    init(
        distance: Value, animation: Animation, start: Double, state: AnimationState<Value>,
        source: (any EnvironmentSource)?
    ) {
        self.state = state
        self.source = source
        lastStep = start
        super.init(distance: distance, animation: animation, resolved: ResolvedAnimation(animation), start: start)
        logicalEnd = .infinity
    }

    /// It ends with its view, since nothing else would tell those who wait for it.
    deinit { if end == .infinity { end = lastStep } }

    var context: AnimationContext<Value> {
        var context = AnimationContext<Value>(environment: source?.erasedEnvironment)
        context.state = state
        context.isLogicallyComplete = logicalEnd < .infinity
        return context
    }

    override var takesSteps: Bool { end == .infinity }

    override func step(to time: Double) {
        var context: AnimationContext<Value> = context
        let hasEnded: Bool = animation.animate(value: distance, time: time - start, context: &context) == nil
        state = context.state
        lastStep = time
        if logicalEnd == .infinity, hasEnded || context.isLogicallyComplete { logicalEnd = time }
        if hasEnded { end = time }
    }

    override func subtractRemainder(from value: inout Value, at time: Double) {
        var context: AnimationContext<Value> = context
        let covered: Value = animation.animate(value: distance, time: time - start, context: &context) ?? distance
        value = value - (distance - covered)
    }

    override func velocity(at time: Double) -> Value {
        animation.velocity(value: distance, time: time - start, context: context) ?? distance.scaled(by: 0)
    }
}
