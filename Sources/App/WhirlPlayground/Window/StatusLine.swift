import Observation

/// The message that shows for a few seconds under the title.
@MainActor @Observable
final class StatusLine {
    private static let duration: Duration = .seconds(4)

    private(set) var text: String?
    @ObservationIgnored private(set) var expiry: ContinuousClock.Instant?
    @ObservationIgnored private var warnings: Set<String> = []

    func show(_ text: String) {
        self.text = text
        expiry = .now + Self.duration
    }

    /// Also writes the text to standard error, where it outlasts the message.
    func showError(_ text: String) {
        show(text.prefix(1).uppercased() + text.dropFirst())
        printDiagnostic(text)
    }

    /// Each warning is given once.
    func warn(_ text: String) {
        if warnings.insert(text).inserted { showError("warning: " + text) }
    }

    func forgetWarnings() { warnings = [] }

    func expire() {
        if let expiry, expiry <= .now {
            text = nil
            self.expiry = nil
        }
    }
}

extension PlaygroundModel {
    /// What the window is busy with, and the latest message; nil if there is nothing to say.
    var status: String? {
        let parts: [String?] = [
            isBare ? stage.percentage.map { "\($0)%" } : nil,
            readouts.replayProgress.map { "Replaying… \(Int(($0 * 100).rounded()))%. Esc stops here." },
            exporter.progress.map { $0 < 1 ? "Exporting… \(Int($0 * 100))%. Esc cancels." : "Encoding… Esc cancels." },
            statusLine.text.map { String($0.prefix(400)) },
            readouts.slowSpeed.map { "Too heavy for real time: the clock runs at \($0.brief)×" },
        ]
        let said: [String] = parts.compactMap(\.self)
        return said.isEmpty ? nil : said.joined(separator: "  ·  ")
    }
}
