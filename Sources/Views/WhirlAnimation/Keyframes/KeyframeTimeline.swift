import Foundation

/// Tracks that run side by side, each changing one property of a value.
public protocol Keyframes<Value> {
    /// The type whose properties the tracks animate.
    associatedtype Value
    /// The tracks, which all start at the same time.
    var tracks: KeyframeTracks<Value> { get }
}

/// Tracks that run side by side, as `KeyframesBuilder` makes them.
public struct KeyframeTracks<Value>: Keyframes {
    struct Track {
        let duration: Double
        let apply: (inout Value, _ time: Double) -> Void
        let outline: () -> [KeyframeOutline]
    }

    /// Each closure resolves one track, given the starting value and the value a moment earlier, for its velocity.
    var trackResolvers: [(_ start: Value, _ before: Value) -> Track]

    public var tracks: KeyframeTracks<Value> { self }
}

/// A keyframe without its values, for the timeline.
package struct KeyframeOutline {
    package let duration: Double
    package let curve: String
    package let site: Int?
}

/// The keyframes of one property.
public struct KeyframeTrack<Value>: Keyframes {
    public let tracks: KeyframeTracks<Value>

    /// A track that animates the property at a key path.
    public init<Member: Animatable>(
        _ keyPath: WritableKeyPath<Value, Member>,
        @KeyframeTrackContentBuilder<Member> content: () -> some KeyframeTrackContent<Member>
    ) {
        let keyframes: [Keyframe<Member.AnimatableData>] = content().body.keyframes
        tracks = KeyframeTracks(trackResolvers: [
            { start, before in
                let value: Member.AnimatableData = start[keyPath: keyPath].animatableData
                let step: Member.AnimatableData = value - before[keyPath: keyPath].animatableData
                let path = ResolvedTrack<Member.AnimatableData>(
                    keyframes, from: value, velocity: step.scaled(by: 1 / KeyframeTimeline<Value>.moment))
                return KeyframeTracks.Track(
                    duration: path.duration, apply: { $0[keyPath: keyPath].animatableData = path.value(at: $1) },
                    outline: {
                        keyframes.map { KeyframeOutline(duration: $0.duration, curve: $0.curveName, site: $0.site) }
                    })
            }
        ])
    }

    /// A track that animates the whole value.
    public init(@KeyframeTrackContentBuilder<Value> content: () -> some KeyframeTrackContent<Value>)
    where Value: Animatable {
        self.init(\.self, content: content)
    }
}

extension KeyframeSequence: Keyframes {
    public var tracks: KeyframeTracks<Value> { KeyframeTrack<Value> { self }.tracks }
}

/// Evaluates keyframes at any time, without a view.
public struct KeyframeTimeline<Value> {
    /// The seconds over which the velocity of an interrupted timeline is measured.
    static var moment: Double { 1e-5 }

    private let initialValue: Value
    private let tracks: [KeyframeTracks<Value>.Track]

    /// A timeline whose tracks start at rest from `initialValue`.
    public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
        self.initialValue = initialValue
        tracks = content().tracks.trackResolvers.map { $0(initialValue, initialValue) }
    }

    /// Starts with the value and velocity that another timeline has at some time.
    package init(interrupting other: Self, at time: Double, content: (Value) -> some Keyframes<Value>) {
        let start: Value = other.value(time: time)
        let before: Value = other.value(time: time - Self.moment)
        initialValue = start
        tracks = content(start).tracks.trackResolvers.map { $0(start, before) }
    }

    /// The length of the longest track, in seconds.
    public var duration: TimeInterval { tracks.map(\.duration).max() ?? 0 }

    /// The value after `time` seconds. A track that has ended holds its last value.
    public func value(time: Double) -> Value {
        tracks.reduce(into: initialValue) { value, track in track.apply(&value, time) }
    }

    /// Each track's keyframes, with the value as that track alone changes it.
    package var separateTracks: [(keyframes: [KeyframeOutline], value: (_ time: Double) -> Value)] {
        tracks.map { track in
            func value(at time: Double) -> Value {
                var value: Value = initialValue
                track.apply(&value, time)
                return value
            }
            return (track.outline(), value)
        }
    }

    /// The value at a fraction of the duration, from 0 to 1.
    public func value(progress: Double) -> Value { value(time: progress * duration) }
}
