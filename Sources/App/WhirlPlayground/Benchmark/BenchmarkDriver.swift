/// Supplies a benchmark's input, frame by frame: a script's, or else `AutomaticInput`.
@MainActor
package struct BenchmarkDriver {
    package static let framesPerSecond: Double = 60

    private var runner: ScriptRunner
    private let isScripted: Bool
    private let start: Double
    private var index: Int = 0
    private var automatic: AutomaticInput = AutomaticInput()

    package init(player: Player, script: [ScriptAction], start: Double = 0) throws {
        runner = ScriptRunner(script, player: player)
        isScripted = !script.isEmpty
        self.start = start
        try runner.show(start)
    }

    /// Finds and records the next frame's input, outside the time that is measured.
    /// - Returns: the time to show.
    package mutating func prepareNextFrame() throws -> Double {
        defer { index += 1 }
        let time: Double = start + Double(index + 1) / Self.framesPerSecond
        guard !isScripted else {
            try runner.prepare(for: time)
            return time
        }
        let player: Player = runner.player
        for event in automatic.next(for: player) {
            if case .slide = event { player.record(event, at: time) } else { player.record(event, at: player.time) }
        }
        return time
    }
}
