import Foundation

/// Why something could not be exported, in one line for a person to read.
package struct ExportError: Error, Equatable, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }

    /// An error that names the file, followed by the system's message for `code`.
    static func cannotWrite(_ path: String, code: Int32 = errno) -> ExportError {
        ExportError("cannot write \(path): \(String(cString: strerror(code)))")
    }
}
