import WhirlSystem

/// A mistake in the command line or its script, for which `whirl` exits with status 2.
package struct UsageError: Error, Equatable, CustomStringConvertible {
    private static let listLimit: Int = 40

    package let description: String

    package init(_ description: String) {
        self.description = description
    }

    /// An error for a name that does not exist. It suggests a known name that is close, or else lists them.
    /// - Parameter listsAll: whether to list them after a suggestion too, as for names that are in no manual.
    package init(unknown kind: String, _ name: String, among known: [String], listsAll: Bool = false) {
        var seen: Set<String> = []
        let names: [String] = known.filter { seen.insert($0).inserted }
        let nearest: String? = names.map { (name: $0, distance: Self.distance(from: name, to: $0)) }
            .filter { $0.distance <= 0.4 * Double(min(name.count, 80)) }.min { $0.distance < $1.distance }?.name
        let rest: String = names.count > Self.listLimit ? " and \(names.count - Self.listLimit) more" : ""
        let list: String = names.prefix(Self.listLimit).map(\.debugDescription).joined(separator: ", ") + rest
        let advice: String =
            if let nearest {
                "did you mean \(nearest.debugDescription)?" + (listsAll && names.count > 1 ? " There are \(list)" : "")
            } else {
                names.isEmpty ? "there are none" : names.count == 1 ? "there is only \(list)" : "there are \(list)"
            }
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
