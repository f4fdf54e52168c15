/// A value under additive animation: its target, less what each running animation has yet to cover. An update or a
/// layout sets the target, and the value can then be evaluated at any time, as a frame is drawn.
///
/// A scene's own vector type is not trusted, so this never reads `zero`, and checks `magnitudeSquared`.
///
/// It is a class so that a value at rest takes little room, and because generic code copies a structure to read it.
package final class AnimatedValue<Value: VectorArithmetic> {
    /// The most animations that run at once, which bounds the cost of a value that is changed on every tick.
    private static var animationLimit: Int { 1024 }

    package private(set) var target: Value
    /// Each is a `RunningAnimation<Value>`. An array of those would look up its element's type at every access.
    private var animations: [AnyRunningAnimation] = []
    /// The animation that began last.
    package private(set) var newest: AnyRunningAnimation?
    /// The engine's record of the value, while a scene is inspected. A copy does not have it.
    package var history: AnyObject?

    package init(_ value: Value) {
        target = value
    }

    /// One that shares the animations that are running now, and is then changed on its own.
    package func copy() -> AnimatedValue {
        let copy = AnimatedValue(target)
        copy.animations = animations
        copy.newest = newest
        return copy
    }

    /// All the animations end when the newest does, which is how a finite animation stops one that repeats for ever.
    package var end: Double { newest?.end ?? -.infinity }

    /// Whether the newest animation runs by itself, having replaced any that it interrupted.
    package var hasOneAnimation: Bool { animations.count == 1 }

    package func isMoving(at time: Double) -> Bool { time < end }

    package func value(at time: Double) -> Value {
        guard isMoving(at: time) else { return target }
        var value: Value = target
        for running in animations where time < running.end { typed(running).subtractRemainder(from: &value, at: time) }
        return value
    }

    /// Changes the target. A plain spring replaces the running animations and inherits their position and velocity; any
    /// other animation adds to them. Without an animation the value jumps by the difference, and they go on.
    /// - Parameters:
    ///   - velocity: What a gesture has given the value, for a plain spring to start with.
    ///   - source: Has the environment, for a `CustomAnimation` to read.
    /// - Returns: Whether an animation began.
    @discardableResult
    package func set(
        _ newTarget: Value, animation: Animation?, at time: Double, velocity: Value? = nil,
        source: @autoclosure () -> (any EnvironmentSource)? = nil
    ) -> Bool {
        guard newTarget != target else { return false }
        let wasMoving: Bool = isMoving(at: time)
        animations.removeAll { !wasMoving || $0.end <= time }
        defer { target = newTarget }
        let distance: Value = newTarget - target
        // Nothing can animate from or to NaN or infinity.
        guard distance.isFinite else {
            animations.removeAll()
            newest = nil
            return false
        }
        guard let animation else { return false }
        let running: RunningAnimation<Value> =
            animation.isCustom
            ? makeCustom(animation, distance: distance, at: time, source: source())
            : takeOver(by: animation, towards: newTarget, velocity: velocity, at: time)
                ?? makeAdditive(animation, distance: distance, at: time)
        animations.append(running)
        if wasMoving, let newest { running.succeed(newest) }
        newest = running
        return true
    }

    /// A plain spring in place of all the running animations; nil for any other animation, or if nothing is moving.
    private func takeOver(by animation: Animation, towards newTarget: Value, velocity: Value?, at time: Double)
        -> RunningAnimation<Value>?
    {
        guard case .spring(let spring, let blendDuration) = animation.timing else { return nil }
        let velocities: [Value] = animations.map { typed($0).velocity(at: time) } + [velocity].compactMap(\.self)
        guard let first: Value = velocities.first else { return nil }
        var response: Double = spring.response
        if case .spring(let previous, _) = animations.last?.animation.timing { response = previous.response }
        defer { animations = [] }
        return RunningSpring(
            spring, blendDuration: blendDuration, from: response, distance: newTarget - value(at: time),
            velocity: velocities.dropFirst().reduce(first, +), start: time)
    }

    /// A custom animation, which may choose to take over the distance, the clock and the state of the one before.
    private func makeCustom(
        _ animation: Animation, distance: Value, at time: Double, source: (any EnvironmentSource)?
    ) -> RunningAnimation<Value> {
        var distance: Value = distance
        var start: Double = time
        var state = AnimationState<Value>()
        if let last: RunningAnimation<Value> = animations.last.map(typed) {
            var context: AnimationContext<Value> =
                (last as? RunningCustomAnimation<Value>)?.context
                ?? AnimationContext(environment: source?.erasedEnvironment)
            if animation.shouldMerge(
                previous: last.animation, value: last.distance, time: time - last.start, context: &context)
            {
                distance = typed(animations.removeLast()).distance + distance
                start = last.start
                state = context.state
            }
        }
        let running = RunningCustomAnimation(
            distance: makeRoom(for: distance, at: time), animation: animation, start: start, state: state,
            source: source)
        running.step(to: time)
        return running
    }

    /// An animation on top of the others. It absorbs an endless one that is in step with it, which changes nothing.
    private func makeAdditive(_ animation: Animation, distance: Value, at time: Double) -> RunningAnimation<
        Value
    > {
        let resolved = ResolvedAnimation(animation, start: SpringStart(distance: distance))
        let twin: Int? = resolved.period.flatMap { period in
            animations.firstIndex {
                abs((time - $0.start).remainder(dividingBy: period)) < 1e-9 && typed($0).resolved.isAlike(resolved)
            }
        }
        let total: Value =
            twin.map { distance + typed(animations.remove(at: $0)).distance } ?? makeRoom(for: distance, at: time)
        return RunningAnimation(distance: total, animation: animation, resolved: resolved, start: time)
    }

    /// A new animation's distance, which at the limit includes what is left of the oldest.
    private func makeRoom(for distance: Value, at time: Double) -> Value {
        guard animations.count >= Self.animationLimit else { return distance }
        var opposite: Value = distance.scaled(by: -1)
        typed(animations.removeFirst()).subtractRemainder(from: &opposite, at: time)
        return opposite.scaled(by: -1)
    }

    private func typed(_ running: AnyRunningAnimation) -> RunningAnimation<Value> {
        unsafeDowncast(running, to: RunningAnimation<Value>.self)
    }
}
