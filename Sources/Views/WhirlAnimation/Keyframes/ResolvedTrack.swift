/// One track's keyframes as a piecewise function of time, worked out from a starting value and velocity.
struct ResolvedTrack<Value: VectorArithmetic> {
    private typealias State = (value: Value, velocity: Value)

    private var segments: [(end: Double, state: (Double) -> State)] = []
    private var finalValue: Value
    private(set) var duration: Double = 0

    init(_ keyframes: [Keyframe<Value>], from value: Value, velocity: Value) {
        finalValue = value
        var start: State = (value, velocity)
        for (index, keyframe) in keyframes.enumerated() {
            guard keyframe.duration > 0 else {
                start = (keyframe.target, keyframe.target.scaled(by: 0))
                continue
            }
            start.velocity = keyframe.startVelocity ?? start.velocity
            let state: (Double) -> State = Self.segment(keyframe, from: start, next: keyframes[(index + 1)...].first)
            let begin: Double = duration
            duration += keyframe.duration
            segments.append((duration, { state($0 - begin) }))
            start = state(keyframe.duration)
        }
        finalValue = start.value
    }

    func value(at time: Double) -> Value {
        segments.first { time < $0.end }?.state(max(time, 0)).value ?? finalValue
    }

    private static func segment(_ keyframe: Keyframe<Value>, from start: State, next: Keyframe<Value>?)
        -> (Double) -> State
    {
        let distance: Value = keyframe.target - start.value
        let duration: Double = keyframe.duration
        switch keyframe.interpolation {
        case .linear(let curve):
            return { time in
                let slope: Double = curve.velocity(at: time / duration)
                return (
                    start.value + distance.scaled(by: curve.value(at: time / duration)),
                    distance.scaled(by: slope.isFinite ? slope / duration : 0)
                )
            }
        case .spring(let spring):
            return { time in
                (
                    start.value + spring.value(target: distance, initialVelocity: start.velocity, time: time),
                    spring.velocity(target: distance, initialVelocity: start.velocity, time: time)
                )
            }
        case .cubic(let endVelocity):
            // A cubic Hermite spline, from the values and velocities at its two ends.
            let arrival: Value = endVelocity ?? velocity(leaving: keyframe, begunAt: start.value, for: next)
            return { time in
                let u: Double = time / duration
                let bend: Value = start.velocity.scaled(by: 1 - u) - arrival.scaled(by: u)
                let value: Value = distance.scaled(by: u * u * (3 - 2 * u)) + bend.scaled(by: time * (1 - u))
                let ends: Value =
                    start.velocity.scaled(by: (1 - u) * (1 - 3 * u)) + arrival.scaled(by: u * (3 * u - 2))
                return (start.value + value, distance.scaled(by: 6 * u * (1 - u) / duration) + ends)
            }
        }
    }

    /// The velocity with which a cubic keyframe must arrive to flow into the next keyframe. Between two cubics it is
    /// the Catmull-Rom tangent.
    private static func velocity(leaving keyframe: Keyframe<Value>, begunAt start: Value, for next: Keyframe<Value>?)
        -> Value
    {
        let still: Value = start.scaled(by: 0)
        guard let next, next.duration > 0 else { return still }
        if let given: Value = next.startVelocity { return given }
        switch next.interpolation {
        case .cubic: return (next.target - start).scaled(by: 1 / (keyframe.duration + next.duration))
        case .linear: return segment(next, from: (keyframe.target, still), next: nil)(0).velocity
        case .spring: return still
        }
    }
}
