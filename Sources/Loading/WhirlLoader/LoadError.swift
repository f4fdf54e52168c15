import WhirlSourceIndex

/// Why a user's files cannot be shown.
package struct LoadError: Error, Equatable, CustomStringConvertible {
    package let diagnostics: [Diagnostic]

    init(_ diagnostics: [Diagnostic]) {
        self.diagnostics = diagnostics
    }

    /// For a failure that has no place in a file.
    init(_ message: String) {
        diagnostics = [Diagnostic(message)]
    }

    package var description: String { diagnostics.formatted }
}
