/// Some numbers that change together over a movie. Before its first keyframe and after its last, a track is at rest.
struct Track: Hashable {
    struct Keyframe: Hashable {
        var frame: Int
        var value: [Double]
        /// How the value goes on to the next keyframe's. With nil it holds, and then jumps.
        var easing: Easing?
    }

    /// At least one, in order.
    var keyframes: [Keyframe]

    var first: [Double] { keyframes[0].value }

    /// The value, if it never changes.
    var constant: [Double]? { keyframes.allSatisfy { $0.value == first } ? first : nil }

    /// The function must be affine, so that the easings stay right.
    func map(_ transform: ([Double]) -> [Double]) -> Track {
        Track(keyframes: keyframes.map { Keyframe(frame: $0.frame, value: transform($0.value), easing: $0.easing) })
    }
}

extension Track {
    init(constant value: [Double]) { self.init(keyframes: [Keyframe(frame: 0, value: value)]) }
}
