/// A declaration, or any other statement of a block.
package struct Statement: Sendable {
    private static let modifierWords: Set<String> = [
        "public", "package", "internal", "fileprivate", "private", "open", "static", "final", "lazy", "weak", "unowned",
        "nonisolated", "mutating", "nonmutating", "override", "convenience", "required", "indirect",
    ]

    package let tokens: [Token]

    /// The attributes and modifiers, with their arguments.
    package var prefix: ArraySlice<Token> { tokens.prefix(while: Self.isPrefix) }

    /// Such as "struct", "var" or "#Preview".
    package var keyword: String { tokens.dropFirst(prefix.count).first { $0.kind == .word }?.text ?? "" }

    /// What follows the keyword.
    package var rest: ArraySlice<Token> { tokens.dropFirst(prefix.count + 1) }

    /// The last pair of braces.
    package var block: Token? { tokens.last { $0.is("{") } }

    package var range: Range<Int> { tokens[0].range.lowerBound..<tokens[tokens.count - 1].range.upperBound }

    package func has(_ attributeOrModifier: String) -> Bool { prefix.contains { $0.is(attributeOrModifier) } }

    /// The statements among these tokens, without those that `#if` switches off.
    package static func split(_ tokens: [Token]) -> [Statement] {
        var pieces: [[Token]] = [[]]
        for token in Condition.activeTokens(tokens) {
            if token.is(";") || begins(token, after: pieces[pieces.count - 1]) { pieces.append([]) }
            if !token.is(";") { pieces[pieces.count - 1].append(token) }
        }
        return pieces.filter { !$0.isEmpty }.map(Statement.init)
    }

    private static func begins(_ token: Token, after earlier: [Token]) -> Bool {
        guard token.startsLine, token.kind == .word, let last: Token = earlier.last else { return false }
        let isContinued: Bool = last.kind == .symbol && !["?", "!", ">"].contains(last.text)
        return !isContinued && !["where", "else", "catch"].contains(token.text) && !earlier.allSatisfy(isPrefix)
    }

    private static func isPrefix(_ token: Token) -> Bool {
        token.is("(") || token.kind == .word && (token.text.first == "@" || modifierWords.contains(token.text))
    }
}
