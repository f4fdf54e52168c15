/// One change of a value in progress. It is a class, since copying a generic structure is slow and dragging a slider can
/// leave hundreds running.
class RunningAnimation<Value: VectorArithmetic> {
    let distance: Value
    let animation: Animation
    let start: Double
    let end: Double

    init(distance: Value, animation: Animation, start: Double) {
        self.distance = distance
        self.animation = animation
        self.start = start
        end = start + animation.duration
    }

    /// The part of the distance that is yet to be covered.
    func remainder(at time: Double) -> Value { distance.scaled(by: 1 - animation.progress(after: time - start)) }

    /// What an interrupting spring takes over.
    func velocity(at time: Double) -> Value { distance.scaled(by: animation.inheritedVelocity(after: time - start)) }
}

/// A spring that starts with the velocity of what it interrupted: other animations, or a gesture.
final class RunningSpring<Value: VectorArithmetic>: RunningAnimation<Value> {
    private let initialVelocity: Value
    private let motion: (_ elapsed: Double) -> SpringMotion

    init(
        distance: Value, animation: Animation, start: Double, velocity: Value,
        motion: @escaping (Double) -> SpringMotion
    ) {
        initialVelocity = velocity
        self.motion = motion
        super.init(distance: distance, animation: animation, start: start)
    }

    override func remainder(at time: Double) -> Value {
        let motion: SpringMotion = motion(time - start)
        return distance.scaled(by: motion.displacementResponse.x) - initialVelocity.scaled(by: motion.impulseResponse.x)
    }

    override func velocity(at time: Double) -> Value {
        let motion: SpringMotion = motion(time - start)
        return initialVelocity.scaled(by: motion.impulseResponse.y) - distance.scaled(by: motion.displacementResponse.y)
    }
}

/// A `CustomAnimation` with its state, under any delays, speeds and repeats.
final class RunningCustomAnimation<Value: VectorArithmetic>: RunningAnimation<Value> {
    private let custom: any CustomAnimation
    private let firstContext: AnimationContext<Value>
    var context: AnimationContext<Value>
    private var lastTime: Double = 0

    /// - Parameter elapsed: how long it has run already, if it was merged with the animation before it.
    init(
        _ custom: any CustomAnimation, in animation: Animation, distance: Value, start: Double, elapsed: Double,
        context: AnimationContext<Value>
    ) {
        self.custom = custom
        firstContext = context
        self.context = context
        let (logical, whole): (Double, Double) = Self.durations(
            of: custom, distance: distance, from: elapsed, context: context)
        super.init(
            distance: distance, animation: animation.withCustomDurations(logical: logical, whole: whole), start: start)
    }

    override func remainder(at time: Double) -> Value {
        guard let (own, isReversed) = animation.customTime(after: time - start) else { return distance }
        // Each pass of a repeat starts with fresh state.
        if own < lastTime { context = firstContext }
        lastTime = own
        let covered: Value = custom.animate(value: distance, time: own, context: &context) ?? distance
        return isReversed ? covered : distance - covered
    }

    override func velocity(at time: Double) -> Value {
        guard case .custom = animation.timing else { return distance.scaled(by: 0) }
        return custom.velocity(value: distance, time: time - start, context: context) ?? distance.scaled(by: 0)
    }

    /// Plays the animation through on a copy of its state to find where it ends, so that completions and repeats do not
    /// depend on the frame rate. The steps grow with time; an animation still running after an hour counts as endless.
    private static func durations(
        of custom: any CustomAnimation, distance: Value, from start: Double, context: AnimationContext<Value>
    )
        -> (logical: Double, whole: Double)
    {
        var context: AnimationContext<Value> = context
        var time: Double = start
        var logical: Double = .infinity
        guard custom.animate(value: distance, time: time, context: &context) != nil else { return (start, start) }
        var step: Double = 1 / 60
        while time < start + 3600 {
            var trial: AnimationContext<Value> = context
            if custom.animate(value: distance, time: time + step, context: &trial) == nil {
                // Bisection, from the last state that was still running.
                guard step > 1e-7 else { return (min(logical, time + step), time + step) }
                step /= 2
                continue
            }
            context = trial
            time += step
            if context.isLogicallyComplete { logical = min(logical, time) }
            step = min(1.5 * step, max(1 / 60, (time - start) / 100))
        }
        return (logical, .infinity)
    }
}
