import WhirlSourceIndex

/// A guess at what a file declares, from the words that follow its keywords. Parsing a whole project takes as long as
/// compiling a preview, and this tells which files are worth parsing. It misses a global whose line is indented.
struct DeclarationHints {
    private static let typeKeywords: Set<String> = [
        "struct", "class", "enum", "protocol", "actor", "typealias", "precedencegroup",
    ]
    private static let valueKeywords: Set<String> = ["func", "var", "let"]
    private static let implicitMembers: Set<String> = ["init", "subscript", "callAsFunction", "appendInterpolation"]

    private var globals: Set<String> = []
    private var extendedTypes: Set<String> = []
    private var extensionMembers: Set<String> = []
    /// Whether there is something that code can use without naming it, such as an operator or a conformance.
    private var hasImplicit: Bool = false

    init(_ text: String) {
        var isInExtension = false
        for line in Array(text.utf8).split(separator: UInt8(ascii: "\n")) {
            let words: [String] = line.split { !Self.isPartOfName($0) }.map { String(decoding: $0, as: UTF8.self) }
            let isIndented: Bool = line.first == UInt8(ascii: " ") || line.first == UInt8(ascii: "\t")
            for (word, next) in zip(words, words.dropFirst() + [""]) {
                if word == "extension" {
                    isInExtension = true
                    extendedTypes.insert(next)
                    if line.contains(UInt8(ascii: ":")) { hasImplicit = true }
                } else if Self.typeKeywords.contains(word) || Self.valueKeywords.contains(word) {
                    if isInExtension { extensionMembers.insert(next) }
                    if !isIndented || Self.typeKeywords.contains(word) { globals.insert(next) }
                    if word == "func", isInExtension || !isIndented, Self.declaresOperator(line) { hasImplicit = true }
                } else if isInExtension, Self.implicitMembers.contains(word) {
                    hasImplicit = true
                }
            }
        }
    }

    func declares(anyOf names: Set<String>) -> Bool { !names.isDisjoint(with: globals.union(extensionMembers)) }

    /// - Parameter types: the project's own types that are in use, whose extensions are all needed.
    func mayDeclare(anyOf mentions: Mentions, orExtend types: Set<String>) -> Bool {
        hasImplicit || !extendedTypes.isDisjoint(with: types) || globals.contains(where: mentions.unqualified.contains)
            || extensionMembers.contains { mentions.unqualified.contains($0) || mentions.members.contains($0) }
    }

    private static func declaresOperator(_ line: ArraySlice<UInt8>) -> Bool {
        line.firstRange(of: Array("func ".utf8)).flatMap { line[$0.upperBound...].first }.map { !isPartOfName($0) }
            ?? true
    }

    private static func isPartOfName(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...: true
        default: false
        }
    }
}
