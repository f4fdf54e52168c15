import Foundation

/// Why something could not be exported, in one line for a person to read.
package struct ExportError: Error, Equatable, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }

    /// Adds the system's account of its latest failure.
    static func cannotWrite(_ path: String, code: Int32 = errno) -> ExportError {
        ExportError("cannot write \(path): \(String(cString: strerror(code)))")
    }
}
