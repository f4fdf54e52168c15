import Foundation

/// The declarations and at-rules of some CSS, without the selectors that they belong to.
struct StyleSheet {
    private(set) var declarations: [(property: String, value: String)] = []
    /// Names, such as "keyframes".
    private(set) var atRules: Set<String> = []

    /// Comments and strings are dropped.
    init(_ text: [UInt8]) {
        var rest: ArraySlice<UInt8> = text[...]
        var statement: [UInt8] = []
        while let byte: UInt8 = rest.popFirst() {
            switch Unicode.Scalar(byte) {
            case "\\": _ = rest.popFirst()
            case "\"", "'":
                while let next: UInt8 = rest.popFirst(), next != byte {
                    if next == UInt8(ascii: "\\") { _ = rest.popFirst() }
                }
            case "/" where rest.first == UInt8(ascii: "*"):
                rest = rest.dropFirst()
                while !rest.isEmpty, !rest.starts(with: "*/".utf8) { rest = rest.dropFirst() }
                rest = rest.dropFirst(2)
            case "{", "}", ";":
                add(statement, opensBlock: byte == UInt8(ascii: "{"))
                statement = []
            default: statement.append(byte)
            }
        }
        add(statement, opensBlock: false)
    }

    /// The names of the functions that a value calls.
    static func functions(in value: String) -> [String] {
        value.split(separator: "(", omittingEmptySubsequences: false).dropLast().map { before in
            String(before.reversed().prefix { $0.isLetter || $0.isNumber || $0 == "-" }.reversed()).lowercased()
        }
    }

    private mutating func add(_ bytes: [UInt8], opensBlock: Bool) {
        let statement: String = String(decoding: bytes, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
            .lowercased()
        if statement.hasPrefix("@") {
            atRules.insert(String(statement.dropFirst().prefix { $0.isLetter || $0 == "-" }))
        } else if !opensBlock, let colon: String.Index = statement.firstIndex(of: ":") {
            declarations.append(
                (
                    statement[..<colon].trimmingCharacters(in: .whitespacesAndNewlines),
                    statement[colon...].dropFirst().trimmingCharacters(in: .whitespacesAndNewlines)
                ))
        }
    }
}
