import Foundation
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

    static func cannotWrite(_ path: String, code: Int32 = errno) -> LoadError {
        LoadError("cannot write \(path): \(String(cString: strerror(code)))")
    }

    package var description: String { diagnostics.formatted }
}
