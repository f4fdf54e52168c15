/// Something that is wrong with a user's code, as the compiler, the loader or a crash has shown it.
package struct Diagnostic: Hashable, Codable, Sendable {
    /// The raw values are the compiler's words.
    package enum Severity: String, Codable, Sendable {
        case error
        case warning
        case note
        /// The scene trapped or hung.
        case crash
    }

    /// Lines and columns count from 1, and columns count bytes.
    package struct Place: Hashable, Codable, Sendable, CustomStringConvertible {
        package var path: String
        package var line: Int
        package var column: Int?

        package init(path: String, line: Int, column: Int? = nil) {
            self.path = path
            self.line = line
            self.column = column
        }

        package var description: String { "\(path):\(line)" + (column.map { ":\($0)" } ?? "") }
    }

    package var severity: Severity
    package var message: String
    package var place: Place?
    /// The line of source and the marks beneath it, or whatever else followed the message.
    package var excerpt: [String] = []
    package var notes: [Diagnostic] = []

    package init(_ message: String, severity: Severity = .error, at place: Place? = nil) {
        self.severity = severity
        self.message = message
        self.place = place
    }

    package var isError: Bool { severity == .error || severity == .crash }

    /// Such as `Wave.swift:3:14: error: cannot find 'x' in scope`, which editors can follow.
    package var headline: String {
        guard let place else { return message }
        return severity == .crash ? "\(place): \(message)" : "\(place): \(severity.rawValue): \(message)"
    }

    package var lines: [String] { [headline] + excerpt + notes.flatMap(\.lines) }
}

extension [Diagnostic] {
    /// The text for a terminal.
    package var formatted: String { flatMap(\.lines).joined(separator: "\n") }
}
