import Foundation

/// One or more keyframes for a single animatable value.
public protocol KeyframeTrackContent<Value> {
    /// The type that the keyframes animate.
    associatedtype Value: Animatable
    /// The keyframes, in order.
    var body: KeyframeSequence<Value> { get }
}

/// Keyframes that follow one another, as `KeyframeTrackContentBuilder` makes them.
public struct KeyframeSequence<Value: Animatable>: KeyframeTrackContent {
    var keyframes: [Keyframe<Value.AnimatableData>]

    public var body: KeyframeSequence<Value> { self }
}

/// What all the public kinds of keyframe reduce to: a target, a duration and a way to interpolate.
struct Keyframe<Value: VectorArithmetic> {
    enum Interpolation {
        case linear(UnitCurve)
        case cubic(endVelocity: Value?)
        case spring(Spring)
    }

    var target: Value
    var duration: Double
    var interpolation: Interpolation
    var startVelocity: Value?
    var site: Int?

    var curveName: String {
        switch interpolation {
        case .linear(let curve): curve.name
        case .cubic: "cubic"
        case .spring(let spring): Animation.spring(spring).form.name
        }
    }
}

extension KeyframeSequence {
    fileprivate init(
        _ target: Value, duration: Double, interpolation: Keyframe<Value.AnimatableData>.Interpolation,
        startVelocity: Value? = nil
    ) {
        keyframes = [
            Keyframe(
                target: target.animatableData, duration: duration > 0 ? duration : 0, interpolation: interpolation,
                startVelocity: startVelocity?.animatableData)
        ]
    }
}

/// Moves to a value along a timing curve.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
    public internal(set) var body: KeyframeSequence<Value>

    /// Reaches `to` after `duration` seconds, at a constant speed unless a curve is given.
    public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
        body = KeyframeSequence(to, duration: duration, interpolation: .linear(timingCurve))
    }
}

/// Moves to a value along a cubic that joins its neighbours smoothly. A run of them is a Catmull-Rom spline.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
    public internal(set) var body: KeyframeSequence<Value>

    /// Reaches `to` after `duration` seconds. Velocities are in units of the value per second. By default the keyframe
    /// starts at the velocity with which the previous one ended, and ends at one that suits the next.
    public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
        body = KeyframeSequence(
            to, duration: duration, interpolation: .cubic(endVelocity: endVelocity?.animatableData),
            startVelocity: startVelocity)
    }
}

/// Springs towards a value. The next keyframe starts from wherever the spring has got to.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
    public internal(set) var body: KeyframeSequence<Value>

    /// Follows the spring for `duration` seconds, by default its settling duration. Without `startVelocity`, the
    /// keyframe starts at the velocity with which the previous one ended.
    public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
        body = KeyframeSequence(
            to, duration: duration ?? spring.settlingDuration, interpolation: .spring(spring),
            startVelocity: startVelocity)
    }
}

/// Jumps to a value.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
    public let body: KeyframeSequence<Value>

    /// Jumps to `to` in no time, and leaves the value at rest.
    public init(_ to: Value) {
        body = KeyframeSequence(to, duration: 0, interpolation: .linear(.linear))
    }
}

/// A keyframe that takes time, and so has a bar on the timeline.
protocol TimedKeyframe: SiteCarrying {
    associatedtype Value: Animatable

    var body: KeyframeSequence<Value> { get set }
}

extension TimedKeyframe {
    package func written(at site: Int) -> Self {
        var keyframe: Self = self
        keyframe.body.keyframes[0].site = site
        return keyframe
    }
}

extension LinearKeyframe: TimedKeyframe {}
extension CubicKeyframe: TimedKeyframe {}
extension SpringKeyframe: TimedKeyframe {}
