/// A value under additive animation: its target, less what each running animation has yet to cover. An update or a
/// layout sets the target, and the value can then be evaluated at any time, as a frame is drawn.
///
/// A scene's own vector type is not trusted, so this never reads `zero` or `magnitudeSquared`.
package struct AnimatedValue<Value: VectorArithmetic> {

    /// The most animations that run at once, which bounds the cost of a value that is changed on every tick.
    private static var animationLimit: Int { 1024 }

    package private(set) var target: Value
    private var animations: [RunningAnimation<Value>] = [] { didSet { end = animations.last?.end ?? -.infinity } }
    private var end: Double = -.infinity

    package init(_ value: Value) {
        target = value
    }

    /// All the animations end when the newest does, which is how a finite animation stops one that repeats for ever.
    package func isMoving(at time: Double) -> Bool { time < end }

    package func value(at time: Double) -> Value {
        guard isMoving(at: time) else { return target }
        var value: Value = target
        for running in animations where time < running.end { value = value - running.remainder(at: time) }
        return value
    }

    /// Changes the target. A plain spring replaces the running animations and inherits their position and velocity; any
    /// other animation adds to them. Without an animation the value jumps by the difference, and they go on.
    /// - Parameters:
    ///   - velocity: What a gesture has given the value, for a plain spring to start with.
    ///   - environment: For a `CustomAnimation` to read.
    /// - Returns: Whether an animation began.
    @discardableResult
    package mutating func set(
        _ newTarget: Value, animation: Animation?, at time: Double, velocity: Value? = nil, environment: Any? = nil
    ) -> Bool {
        guard newTarget != target else { return false }
        let wasMoving: Bool = isMoving(at: time)
        animations.removeAll { !wasMoving || $0.end <= time }
        defer { target = newTarget }
        let distance: Value = newTarget - target
        // Nothing can animate from or to NaN or infinity.
        guard distance.isFinite else {
            animations.removeAll()
            return false
        }
        guard let animation else { return false }
        if let custom: any CustomAnimation = animation.custom {
            add(distance, custom: custom, in: animation, at: time, environment: environment)
            return true
        }
        let velocities: [Value] =
            animation.isPlainSpring ? animations.map { $0.velocity(at: time) } + [velocity].compactMap(\.self) : []
        guard case .spring(let spring, let blend) = animation.timing, let first: Value = velocities.first else {
            add(distance, animation: animation, at: time)
            return true
        }
        var response: Double = spring.response
        if case .spring(let previous, _) = animations.last?.animation.timing { response = previous.response }
        animations = [
            RunningSpring(
                distance: newTarget - value(at: time), animation: animation, start: time,
                velocity: velocities.dropFirst().reduce(first, +)
            ) { [response] in
                spring.motion(after: $0, easingFrom: response, over: blend)
            }
        ]
        return true
    }

    /// The animation that began last. A `CustomAnimation` has its duration only here.
    package var newest: (animation: Animation, start: Double)? { animations.last.map { ($0.animation, $0.start) } }

    /// Starts a custom animation, which may choose to take over the distance, the clock and the state of the one before.
    private mutating func add(
        _ distance: Value, custom: any CustomAnimation, in animation: Animation, at time: Double, environment: Any?
    ) {
        var distance = distance
        var start = time
        var context = AnimationContext<Value>(environment: environment)
        if case .custom = animation.timing, let last: RunningAnimation<Value> = animations.last {
            var merged: AnimationContext<Value> = (last as? RunningCustomAnimation<Value>)?.context ?? context
            if custom.shouldMerge(
                previous: last.animation, value: last.distance, time: time - last.start, context: &merged)
            {
                distance = animations.removeLast().distance + distance
                start = last.start
                context = merged
            }
        }
        if animations.count == Self.animationLimit {
            distance = distance + animations.removeFirst().remainder(at: time)
        }
        animations.append(
            RunningCustomAnimation(
                custom, in: animation, distance: distance, start: start, elapsed: time - start, context: context))
    }

    /// Starts an animation on top of the others. It absorbs an endless one that is in step with it, which changes
    /// nothing, or else at the limit what is left of the oldest.
    private mutating func add(_ distance: Value, animation: Animation, at time: Double) {
        var distance: Value = distance
        if let period: Double = animation.period,
            let twin: Int = animations.firstIndex(where: {
                abs((time - $0.start).remainder(dividingBy: period)) < 1e-9 && $0.animation == animation
            })
        {
            distance = distance + animations.remove(at: twin).distance
        } else if animations.count == Self.animationLimit {
            distance = distance + animations.removeFirst().remainder(at: time)
        }
        animations.append(RunningAnimation(distance: distance, animation: animation, start: time))
    }
}
