import Foundation
import WhirlSystem

/// A line on standard error that rewrites itself, if that is a terminal.
final class ProgressLine {
    private static let barWidth: Int = 24

    private let isTerminal: Bool = isatty(STDERR_FILENO) == 1
    private var shown: String = ""

    /// - Parameter done: The fraction that is complete, from 0 to 1.
    func show(_ task: String, done: Double) {
        let filled = Int(done * Double(Self.barWidth))
        let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: Self.barWidth - filled)
        write("\(bar) \(Int(done * 100))%  \(task.prefix(40))")
    }

    func clear() { write("") }

    private func write(_ line: String) {
        guard isTerminal, line != shown else { return }
        shown = line
        try? StandardStream.error.write("\r\u{1B}[K\(line)")
    }
}
