import WhirlSystem

/// A mistake in the command line or its script, for which `whirl` exits with status 2.
package struct UsageError: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) {
        self.description = description
    }

    /// An error for a name that does not exist, which suggests the nearest known name.
    package init(unknown kind: String, _ name: String, among known: [String]) {
        let nearest: String? = known.min { Self.distance(from: name, to: $0) < Self.distance(from: name, to: $1) }
        let advice: String = nearest.map { "did you mean \($0.debugDescription)?" } ?? "there are none"
        description = "unknown \(kind) \(name.debugDescription); \(advice)"
    }

    /// Levenshtein distance, ignoring case, except that each letter missing from the end of `name` costs only 0.3, so
    /// that a prefix matches well.
    private static func distance(from typed: String, to name: String) -> Double {
        let first: [Character] = Array(typed.prefix(80).lowercased())
        let second: [Character] = Array(name.prefix(80).lowercased())
        var row: [Int] = Array(0...second.count)
        for letter in first {
            var next: [Int] = [row[0] + 1]
            for (column, other) in second.enumerated() {
                next.append(min(next[column] + 1, row[column + 1] + 1, row[column] + (letter == other ? 0 : 1)))
            }
            row = next
        }
        return row.enumerated().map { Double($1) + 0.3 * Double(second.count - $0) }.min() ?? 0
    }
}

/// The scene trapped or hung, and can give no more frames.
package struct SceneFailure: Error, CustomStringConvertible {
    package let description: String
}

/// Writes a line to standard error, prefixed with "whirl: ".
package func printDiagnostic(_ message: String) {
    try? StandardStream.error.write("whirl: \(message)\n")
}

/// A command's result could not be delivered, as on a full disk or a closed pipe.
package struct OutputError: Error, CustomStringConvertible {
    package let description: String
}

/// Writes a line to standard output.
package func printOutput(_ line: String) throws(OutputError) {
    do { try StandardStream.output.write(line + "\n") } catch {
        throw OutputError(description: "cannot write to standard output: \(error)")
    }
}
