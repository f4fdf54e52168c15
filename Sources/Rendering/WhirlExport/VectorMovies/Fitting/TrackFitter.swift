/// Fits keyframes to a value in each frame. It keeps only the samples of the movement that is going on, and at most a
/// window of those, so its memory follows the keyframes.
struct TrackFitter {
    /// The most frames between two keyframes of a movement.
    static let window: Int = 240
    private static let mostBufferedNumbers: Int = 1 << 20

    private var keyframes: [Track.Keyframe] = []
    /// The values that have no keyframes yet, the first at `start`. One alone rests until `lastFrame`.
    private var samples: [[Double]] = []
    private var start: Int = 0
    private var lastFrame: Int = 0
    /// The least that was asked for.
    private var tolerance: Double = .infinity
    private var firstValue: [Double] = []
    private var strays: Double = 0

    /// About how many numbers the track has so far.
    var weight: Int { keyframes.count * (firstValue.count + 5) }

    /// After a gap in the frames, the value jumps.
    /// - Parameter tolerance: how far each of the numbers may be off.
    mutating func append(_ value: [Double], at frame: Int, tolerance: Double) {
        self.tolerance = min(self.tolerance, tolerance)
        if firstValue.isEmpty { firstValue = value }
        defer { lastFrame = frame }
        if let last: [Double] = samples.last, Self.distance(last, value) <= 1e-6 * tolerance { return fitSamples() }
        strays = max(strays, Self.distance(firstValue, value))
        if frame > lastFrame + 1 { hold() }
        if samples.count == 1, start < lastFrame {
            add(samples[0], at: start, easing: nil)
            start = lastFrame
        }
        if samples.isEmpty { start = frame }
        samples.append(value)
        if samples.count > min(Self.window, max(8, Self.mostBufferedNumbers / value.count)) { fitSamples() }
    }

    /// Makes the last value stay until the next.
    mutating func hold() {
        fitSamples()
        if let last: [Double] = samples.popLast() { add(last, at: start, easing: nil) }
    }

    /// There must have been a value.
    consuming func finish() -> Track {
        guard strays > 0.75 * tolerance else { return Track(constant: rounded(firstValue)) }
        hold()
        return Track(keyframes: keyframes)
    }

    /// Leaves only the last sample, from which the next movement starts.
    mutating func fitSamples() {
        guard samples.count > 1 else { return }
        let steps: [Double] = [0] + zip(samples, samples.dropFirst()).map(Self.distance) + [0]
        var from: Int = 0
        // A player draws between the frames too, so a jump must not become a quick move.
        for index in 1..<samples.count where steps[index] > 4 * (max(steps[index - 1], steps[index + 1]) + tolerance) {
            fit(from: from, through: index - 1)
            add(samples[index - 1], at: start + index - 1, easing: nil)
            from = index
        }
        fit(from: from, through: samples.count - 1)
        start += samples.count - 1
        samples = [samples[samples.count - 1]]
    }

    /// Makes each span about as long as one easing can follow, by doubling it and then bisecting.
    private mutating func fit(from first: Int, through last: Int) {
        var from: Int = first
        while from < last {
            var best: (end: Int, easing: Easing) = (from + 1, .linear)
            var tooFar: Int = last + 1
            var trial: Int = last
            while best.end + 1 < tooFar {
                if let easing: Easing = easing(from: from, to: trial) { best = (trial, easing) } else { tooFar = trial }
                trial = min(from + 4 * (best.end - from), (best.end + tooFar) / 2)
            }
            add(samples[from], at: start + from, easing: best.easing)
            from = best.end
        }
    }

    /// A player moves all the numbers along one straight line, so the samples must lie near that.
    private func easing(from first: Int, to last: Int) -> Easing? {
        let origin: [Double] = rounded(samples[first])
        let chord: [Double] = zip(rounded(samples[last]), origin).map(-)
        let reach: Double = max(chord.reduce(0) { max($0, abs($1)) }, 1e-9 * tolerance)
        let squaredLength: Double = max(chord.reduce(0) { $0 + $1 * $1 }, reach * reach)
        var targets: [Easing.Sample] = []
        for index in first + 1..<last {
            let sample: [Double] = samples[index]
            var progress: Double = 0
            for axis in chord.indices { progress += (sample[axis] - origin[axis]) * chord[axis] / squaredLength }
            var aside: Double = 0
            for axis in chord.indices { aside = max(aside, abs(sample[axis] - origin[axis] - progress * chord[axis])) }
            let slack: Double = (tolerance - aside) / reach
            guard slack > 0, progress >= -slack, progress <= 1 + slack else { return nil }
            let time = Double(index - first) / Double(last - first)
            targets.append(Easing.Sample(time: time, progress: progress, tolerance: slack))
        }
        return Easing(fitting: targets, precision: min(tolerance / reach, 0.005))
    }

    private mutating func add(_ value: [Double], at frame: Int, easing: Easing?) {
        let keyframe = Track.Keyframe(frame: frame, value: rounded(value), easing: easing)
        if let last: Track.Keyframe = keyframes.last, last.value == keyframe.value, last.easing == nil, easing == nil {
            return
        }
        keyframes.append(keyframe)
    }

    private func rounded(_ value: [Double]) -> [Double] {
        let divisions: Double = Double.divisions(for: tolerance / 4)
        return value.map { $0.rounded(toOneIn: divisions) }
    }

    private static func distance(_ a: [Double], _ b: [Double]) -> Double {
        var distance: Double = 0
        for index in a.indices { distance = max(distance, abs(a[index] - b[index])) }
        return distance
    }
}
