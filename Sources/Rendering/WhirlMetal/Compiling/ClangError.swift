import Foundation
import WhirlGraphics

/// An error in clang's log.
struct ClangError {
    var error: MetalError

    /// Whether clang met a vector's constructor that is not one of our macros.
    var isAboutConstructor: Bool {
        error.message == "excess elements in scalar initializer"
            || error.message.contains(#/from vector '.*' to vector|cast from '.*' to '|between ext-vector type/#)
    }

    /// An error inside our headers moves to the first of its notes that is in the user's code.
    static func parse(_ log: String, userFile: String, isOurs: (String) -> Bool) -> [ClangError] {
        var errors: [ClangError] = []
        var needsPlace: Bool = false
        for line in log.split(separator: "\n") {
            guard let match = line.wholeMatch(of: #/(.+?):(\d+):(\d+): (error|fatal error|note): (.*)/#) else {
                continue
            }
            if match.4 != "note" {
                errors.append(ClangError(error: MetalError(readable(match.5), at: MetalLocation(path: userFile))))
                needsPlace = true
            }
            let path: String = URL(fileURLWithPath: String(match.1)).standardized.path
            guard needsPlace, !isOurs(path), let line = Int(match.2), let column = Int(match.3) else { continue }
            errors[errors.count - 1].error.location = MetalLocation(path: path, line: line, column: column)
            needsPlace = false
        }
        return errors
    }

    /// Says types as Metal does.
    private static func readable(_ message: Substring) -> String {
        String(message.trimmingPrefix(" "))
            .replacing(#/^static assertion failed due to requirement '.*': /#, with: "")
            .replacing(#/ \((?:vector of \d+ '[^']*' values|aka '[^']*')\)/#, with: "")
            .replacing("_Float16", with: "half")
            .replacing("wchar_t", with: "int")
            .replacing(#/(?:metal::)?__vec<(\w+), (\d)>/#) { $0.1 + $0.2 }
            .replacing(#/(\w+) __attribute__\(\(ext_vector_type\((\d)\)\)\)/#) { $0.1 + $0.2 }
    }
}
