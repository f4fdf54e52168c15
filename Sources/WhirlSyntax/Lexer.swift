/// Cuts Swift source into tokens. It knows just enough to tell code from comments and strings.
package struct Lexer {
    /// The compiler refuses deeper nesting too.
    private static let depthLimit: Int = 256
    private static let closers: [UInt8: UInt8] = [
        UInt8(ascii: "("): UInt8(ascii: ")"), UInt8(ascii: "["): UInt8(ascii: "]"),
        UInt8(ascii: "{"): UInt8(ascii: "}"),
    ]

    private let bytes: [UInt8]
    private var position: Int = 0

    /// Nil when a bracket, a string or a comment is not closed.
    package static func tokens(in source: String) -> [Token]? {
        var lexer: Lexer = Lexer(bytes: Array(source.utf8))
        return lexer.tokens(until: nil, depth: 0)
    }

    private mutating func tokens(until closer: UInt8?, depth: Int) -> [Token]? {
        guard depth < Self.depthLimit else { return nil }
        var tokens: [Token] = []
        while let startsLine: Bool = skipTrivia() {
            guard position < bytes.count else { return closer == nil ? tokens : nil }
            if Self.closers.values.contains(bytes[position]) {
                position += 1
                return bytes[position - 1] == closer ? tokens : nil
            }
            guard let token: Token = token(startsLine: startsLine, depth: depth) else { break }
            tokens.append(token)
        }
        return nil
    }

    private mutating func token(startsLine: Bool, depth: Int) -> Token? {
        let start: Int = position
        func finished(_ kind: Token.Kind, text: Range<Int>? = nil, children: [Token] = []) -> Token {
            Token(
                kind: kind, text: String(decoding: bytes[text ?? start..<position], as: UTF8.self),
                range: start..<position, startsLine: startsLine, children: children)
        }
        if let closer: UInt8 = Self.closers[bytes[start]] {
            position += 1
            return tokens(until: closer, depth: depth + 1).map {
                finished(.group, text: start..<start + 1, children: $0)
            }
        }
        while take("#") {}
        let hashes: String = String(repeating: "#", count: position - start)
        for quote in ["\"\"\"", "\""] + (hashes.isEmpty ? ["`"] : ["/"]) where take(quote) {
            return literal(until: quote + hashes, escape: "\\" + hashes, depth: depth).map {
                finished(quote == "`" ? .word : .string, text: $0)
            }
        }
        if !hashes.isEmpty || take("@") || Self.isInWord(bytes[position]) {
            while position < bytes.count, Self.isInWord(bytes[position]) { position += 1 }
            return finished(.word)
        }
        if !take("->") { position += 1 }
        return finished(.symbol)
    }

    /// - Returns: where the contents are.
    private mutating func literal(until end: String, escape: String, depth: Int) -> Range<Int>? {
        let start: Int = position
        while position < bytes.count {
            if take(end) { return start..<position - end.utf8.count }
            if take(escape), take("(") {
                guard tokens(until: UInt8(ascii: ")"), depth: depth + 1) != nil else { break }
            } else {
                position += 1
            }
        }
        return nil
    }

    /// - Returns: whether a line ended, or nil if a comment does not.
    private mutating func skipTrivia() -> Bool? {
        var endedLine: Bool = false
        var openComments: Int = 0
        while position < bytes.count {
            if take("/*") {
                openComments += 1
            } else if openComments > 0, take("*/") {
                openComments -= 1
            } else if openComments == 0, take("//") {
                position = bytes[position...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
            } else if openComments > 0 || bytes[position] <= UInt8(ascii: " ") {
                endedLine = endedLine || bytes[position] == UInt8(ascii: "\n")
                position += 1
            } else {
                break
            }
        }
        return openComments == 0 ? endedLine : nil
    }

    private mutating func take(_ text: String) -> Bool {
        guard bytes[position...].starts(with: text.utf8) else { return false }
        position += text.utf8.count
        return true
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "$", "\u{80}"...: true
        default: false
        }
    }
}
