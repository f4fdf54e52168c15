/// A piece of Swift source. Comments are gone, and whatever stands between brackets is one token.
package struct Token: Sendable {
    package enum Kind: Sendable {
        /// A name, a keyword or a number, with its leading `@` or `#`.
        case word
        /// Its text is what stands between the quotes.
        case string
        /// One character of punctuation, or `->`.
        case symbol
        /// Its text is the opening bracket.
        case group
    }

    package let kind: Kind
    package let text: String
    /// In UTF-8 offsets.
    package internal(set) var range: Range<Int>
    package let startsLine: Bool
    package internal(set) var children: [Token] = []

    /// Whether this is the word, symbol or bracket, and not a string that spells it.
    package func `is`(_ text: String) -> Bool { kind != .string && self.text == text }

    /// Every word at or below this token.
    package var words: [String] { kind == .word ? [text] : children.flatMap(\.words) }
}

extension String {
    /// The text at a token's range.
    package subscript(offsets offsets: Range<Int>) -> String {
        String(decoding: utf8.dropFirst(offsets.lowerBound).prefix(offsets.count), as: UTF8.self)
    }
}
