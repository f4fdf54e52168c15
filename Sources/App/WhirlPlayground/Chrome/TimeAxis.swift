/// Where times lie along the scrubber or the timeline.
struct TimeAxis: Equatable {
    let range: ClosedRange<Double>
    let origin: CGFloat
    let length: CGFloat

    var span: Double { range.upperBound - range.lowerBound }

    func x(of time: Double) -> CGFloat { origin + (time - range.lowerBound) / span * length }

    /// The nearest time within the range.
    func time(at x: CGFloat) -> Double { range.lowerBound + span * max(0, min((x - origin) / length, 1)) }

    /// Round times, far enough apart for their labels.
    /// - Parameter seconds: the least step.
    func ticks(atLeast seconds: Double) -> [Double] {
        let least: Double = span * 44 / length
        let decade: Double = pow(10, log10(least).rounded(.down))
        let step: Double = max(seconds, [1, 2, 5, 10].map { $0 * decade }.first { $0 >= least } ?? least)
        let counts = stride(
            from: (range.lowerBound / step).rounded(.up), through: range.upperBound / step + 1e-9, by: 1)
        return counts.map { PlaybackClock.rounded($0 * step) }
    }
}
