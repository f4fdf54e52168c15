/// Finds out from a scene's frames whether it is a simulation: whether making a frame changes it.
///
/// A scene starts as one that can be shown at any time directly. Once a frame has changed it, it is played again with 60
/// steps a second. If a frame only might have, it is played again with frames on the way, to see whether any does.
struct StepDetector {
    /// In seconds. Frames no further apart than this have left nothing unseen.
    private static let longestGap: Double = 0.05
    /// In a longer jump the probes are spread out.
    private static let mostProbes: Int = 120

    /// The time from which the scene must take every step.
    private(set) var stepsFrom: Double?
    private var needsProbes: Bool = false
    /// Up to this time every stretch of motion has been seen, and changed nothing.
    private var seenUntil: Double = 0
    /// Until this time the frame at `seenUntil` stays as it is, unless there is input.
    private var restsUntil: Double = 0
    private var probedUntil: Double = 0

    /// - Parameter nextInput: gives the time of the first input at or after a time.
    /// - Returns: whether the scene must be played again from its start.
    mutating func examine(_ report: SceneFrame.Report, nextInput: (Double) -> Double?) -> Bool {
        if report.frameEffect == .changesState, stepsFrom != 0 {
            stepsFrom = stepsFrom == nil && seenUntil <= report.time ? seenUntil : 0
            return true
        }
        guard stepsFrom == nil else { return false }
        let unseen: Double = report.time - min(restsUntil, nextInput(seenUntil) ?? .infinity)
        if report.time >= seenUntil, unseen <= 2 * Self.longestGap {
            seenUntil = report.time
            restsUntil = report.nextChange ?? .infinity
        }
        if needsProbes { probedUntil = max(probedUntil, report.time) }
        guard report.frameEffect == .possible, !needsProbes else { return false }
        needsProbes = true
        probedUntil = seenUntil
        return report.time > seenUntil
    }

    /// The frames to look at on the way from one time to another.
    func probes(after start: Double, before end: Double) -> [Double] {
        let start: Double = max(start, probedUntil)
        guard needsProbes, stepsFrom == nil, end - start > Self.longestGap else { return [] }
        let count = Int(min((end - start) * 60, Double(Self.mostProbes)))
        // The golden ratio keeps spread probes out of step with a scene that repeats.
        return (0..<count).map { index in
            let jitter: Double = (0.618 * Double(index + 1)).truncatingRemainder(dividingBy: 1)
            return start + (end - start) * (Double(index) + jitter) / Double(count)
        }
    }

    /// Call this when what happens after a time has changed: the input, or with 0 the code.
    mutating func forget(after time: Double) {
        stepsFrom = stepsFrom.map { min($0, time) }
        seenUntil = min(seenUntil, time)
        restsUntil = min(restsUntil, time)
    }
}
