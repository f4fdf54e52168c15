/// How a scroll offset moves along one axis once it is let go, in closed form.
struct ScrollMotion {
    /// The seconds in which speed falls by a factor of e. `UIScrollView.DecelerationRate.normal` keeps 0.998 of it each
    /// millisecond.
    private static let decayTime: Double = -0.001 / log(0.998)
    /// In points. The motion ends when no more than this is left of it.
    private static let tolerance: Double = 0.1
    private static let bounce: Spring = Spring(response: 0.55, dampingRatio: 1)
    private static let snap: Spring = Spring(response: 0.4, dampingRatio: 1)

    let duration: Double
    /// The offset after some seconds, up to the duration.
    let offset: (Double) -> Double

    /// How far content coasts from a velocity, in points a second, if it meets no end.
    static func distance(coastingFrom velocity: Double) -> Double { velocity * decayTime }

    /// Slows down evenly. Content that reaches an end, or is already past it, springs back there.
    static func coasting(from start: Double, velocity: Double, within range: ClosedRange<Double>, bounces: Bool)
        -> ScrollMotion
    {
        guard range.contains(start) else {
            return springing(from: start, to: range.clamping(start), velocity: velocity, by: bounce)
        }
        let distance: Double = distance(coastingFrom: velocity)
        let end: Double = range.clamping(start + distance)
        func free(_ time: Double) -> Double { start + distance * (1 - exp(-time / decayTime)) }
        guard abs(start + distance - end) > tolerance else {
            let duration: Double = decayTime * log(max(abs(distance) / tolerance, 1))
            return ScrollMotion(duration: duration) { $0 < duration ? free($0) : end }
        }
        let remainder: Double = 1 - (end - start) / distance
        let impact: Double = -decayTime * log(remainder)
        let rebound: ScrollMotion = springing(
            from: end, to: end, velocity: bounces ? velocity * remainder : 0, by: bounce)
        return ScrollMotion(duration: impact + rebound.duration) {
            $0 < impact ? free($0) : rebound.offset($0 - impact)
        }
    }

    /// Settles on a page or a view, without passing it.
    static func snapping(from start: Double, to end: Double, velocity: Double) -> ScrollMotion {
        // A critically damped spring overshoots only if it starts faster than this.
        let limit: Double = abs(end - start) * 2 * .pi / snap.response
        return springing(from: start, to: end, velocity: (-limit...limit).clamping(velocity), by: snap)
    }

    private static func springing(from start: Double, to end: Double, velocity: Double, by spring: Spring)
        -> ScrollMotion
    {
        let duration: Double =
            start == end && velocity == 0
            ? 0 : spring.settlingDuration(target: end - start, initialVelocity: velocity, epsilon: tolerance)
        return ScrollMotion(duration: duration) {
            $0 < duration - 1e-9 ? start + spring.value(target: end - start, initialVelocity: velocity, time: $0) : end
        }
    }
}

/// The resistance of content that is dragged past its end, as on iOS: it follows ever less, and never further than the
/// scroll view's length.
package struct RubberBand {
    private static let stiffness: Double = 0.55

    private let range: ClosedRange<Double>
    private let length: Double

    package init(range: ClosedRange<Double>, length: Double) {
        self.range = range
        self.length = max(length, 1)
    }

    /// Where content is that would be at an offset if it met no resistance.
    package func stretched(_ offset: Double) -> Double {
        let excess: Double = (offset - range.clamping(offset)) * Self.stiffness
        return range.clamping(offset) + excess * length / (length + abs(excess))
    }

    /// The inverse of `stretched`.
    func unstretched(_ offset: Double) -> Double {
        let excess: Double = offset - range.clamping(offset)
        return range.clamping(offset) + excess * length / max(length - abs(excess), 1) / Self.stiffness
    }
}

extension ClosedRange {
    package func clamping(_ value: Bound) -> Bound { Swift.max(lowerBound, Swift.min(value, upperBound)) }
}
