/// Reads the inline Markdown that SwiftUI does: emphasis, strikethrough, code, links, escapes and entities. Emphasis
/// follows CommonMark's delimiter algorithm. White space and anything unmatched stay as they were written.
struct InlineMarkdown {
    private enum Trait: Int {
        case italic, bold, strikethrough, link
    }

    /// A character of the literal, or a whole interpolation.
    private struct Token {
        var character: Character
        var inserted: [Text.Run]?
        var isCode: Bool = false
        /// Whether it can no longer be markup.
        var isSettled: Bool = false
        var isHidden: Bool = false
        /// How many spans of each trait start here, less those that ended just before.
        var depthChanges: SIMD4<Int32> = .zero
    }

    /// Adjacent asterisks, underscores or tildes, less those that have been matched.
    private struct DelimiterRun {
        var unmatched: Range<Int>
        let length: Int
        let isTwoSided: Bool
    }

    private static let entities: [String: Character] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "copy": "©", "reg": "®",
        "trade": "™",
        "deg": "°", "times": "×", "ndash": "–", "mdash": "—", "hellip": "…",
    ]
    /// How far back a closing delimiter looks for its opener, which keeps the time linear.
    private static let openerLimit: Int = 32

    private var tokens: [Token] = []

    /// A quick test that lets most literals skip the parser.
    static func mayHaveMarkup(_ string: String) -> Bool {
        var previous: Unicode.Scalar = " "
        for scalar in string.unicodeScalars {
            switch scalar {
            case "*", "_", "~", "`", "[", "\\", "&": return true
            case "/" where previous == ":": return true
            default: previous = scalar
            }
        }
        return false
    }

    init(_ segments: [LocalizedStringKey.Segment]) {
        for segment in segments {
            // An interpolation counts as a letter beside a delimiter.
            switch segment {
            case .literal(let string): tokens += string.map { Token(character: $0) }
            case .value(let string):
                tokens.append(Token(character: "x", inserted: [Text.Run(string: string)], isSettled: true))
            case .text(let text): tokens.append(Token(character: "x", inserted: text.runs, isSettled: true))
            }
        }
        readCodeAndEscapes()
        readLinks()
        readEmphasis()
    }

    var runs: [Text.Run] {
        var runs: [Text.Run] = []
        var depths: SIMD4<Int32> = .zero
        for token in tokens {
            depths &+= token.depthChanges
            guard !token.isHidden else { continue }
            var marked = Text(runs: token.inserted ?? [Text.Run(string: String(token.character))]).monospaced(
                token.isCode)
            if depths[Trait.italic.rawValue] > 0 { marked = marked.italic() }
            if depths[Trait.bold.rawValue] > 0 { marked = marked.bold() }
            if depths[Trait.strikethrough.rawValue] > 0 { marked = marked.strikethrough() }
            if depths[Trait.link.rawValue] > 0 { marked = marked.foregroundColor(.accentColor) }
            for run in marked.runs {
                if runs.last?.hasSameStyle(as: run) == true {
                    runs[runs.count - 1].string += run.string
                } else {
                    runs.append(run)
                }
            }
        }
        return runs
    }

    /// The token's character, if it may still be markup.
    private func mark(at index: Int) -> Character? {
        tokens.indices.contains(index) && !tokens[index].isSettled ? tokens[index].character : nil
    }

    /// The stretch of like marks that starts at an index.
    private func repetition(at start: Int) -> Range<Int> {
        start..<((start + 1..<tokens.count).first { mark(at: $0) != mark(at: start) } ?? tokens.count)
    }

    private func characters(from start: Int, count: Int) -> String {
        String(tokens[start...].prefix(count).map(\.character))
    }

    private mutating func settle(_ range: Range<Int>, hiding isHidden: Bool) {
        for index in range {
            tokens[index].isSettled = true
            tokens[index].isHidden = tokens[index].isHidden || isHidden
        }
    }

    private mutating func apply(_ trait: Trait, to range: Range<Int>) {
        tokens[range.lowerBound].depthChanges[trait.rawValue] += 1
        if range.upperBound < tokens.count { tokens[range.upperBound].depthChanges[trait.rawValue] -= 1 }
    }

    private mutating func readCodeAndEscapes() {
        var index: Int = 0
        var unclosedLengths: Set<Int> = []
        while index < tokens.count {
            var next: Int = index + 1
            switch mark(at: index) {
            case "\\" where mark(at: next).map { $0.isASCII && $0.isMarkdownPunctuation } == true:
                settle(index..<next, hiding: true)
                tokens[next].isSettled = true
            case "&": readEntity(at: index)
            case "`":
                let opener: Range<Int> = repetition(at: index)
                next = opener.upperBound
                if !unclosedLengths.contains(opener.count), !readCode(after: opener) {
                    unclosedLengths.insert(opener.count)
                }
            default: break
            }
            index = next
        }
    }

    /// - Returns: Whether as many backticks close the span.
    private mutating func readCode(after opener: Range<Int>) -> Bool {
        let start: Int? = (opener.upperBound..<tokens.count).first {
            mark(at: $0) == "`" && mark(at: $0 - 1) != "`" && repetition(at: $0).count == opener.count
        }
        guard let start else { return false }
        let isPadded: Bool =
            start - opener.upperBound > 2 && mark(at: opener.upperBound) == " " && mark(at: start - 1) == " "
        let code: Range<Int> = opener.upperBound + (isPadded ? 1 : 0)..<start - (isPadded ? 1 : 0)
        settle(opener.lowerBound..<start + opener.count, hiding: true)
        for index in code {
            tokens[index].isCode = true
            tokens[index].isHidden = false
        }
        return true
    }

    private mutating func readEntity(at index: Int) {
        let ahead: String = characters(from: index + 1, count: 10)
        guard let end: String.Index = ahead.firstIndex(of: ";") else { return }
        let name = String(ahead[..<end])
        let number: UInt32? =
            name.hasPrefix("#x")
            ? UInt32(name.dropFirst(2), radix: 16) : name.hasPrefix("#") ? UInt32(name.dropFirst()) : nil
        guard let character: Character = Self.entities[name] ?? number.flatMap(Unicode.Scalar.init).map(Character.init)
        else { return }
        tokens[index] = Token(character: character, isSettled: true)
        settle(index + 1..<index + name.count + 2, hiding: true)
    }

    private mutating func readLinks() {
        var brackets: [Int] = []
        // The start of a link's label and of its address, while the address is being read.
        var link: (label: Int, address: Int)?
        for index in tokens.indices {
            switch mark(at: index) {
            case "[": brackets.append(index)
            case "]":
                if let label: Int = brackets.popLast(), mark(at: index + 1) == "(" { link = (label, index) }
            case " " where mark(at: index + 1) == "\"":
                // A title may hold spaces, and is hidden with the address.
                if link != nil, let end: Int = (index + 2..<tokens.count).first(where: { mark(at: $0) == "\"" }) {
                    settle(index..<end + 1, hiding: false)
                }
            case " ", "\n": link = nil
            case ")":
                guard let (label, address) = link else { break }
                apply(.link, to: label..<address)
                settle(label..<label + 1, hiding: true)
                settle(address..<index + 1, hiding: true)
                link = nil
            default: break
            }
        }
        for index in tokens.indices where mark(at: index) == "h" {
            guard ["http://", "https://"].contains(where: characters(from: index, count: 8).hasPrefix) else { continue }
            let word: ArraySlice<Token> = tokens[index...].prefix { !$0.character.isWhitespace && !$0.isHidden }
            let end: Int = (word.lastIndex { !".,:;!?*_~)".contains($0.character) } ?? index) + 1
            apply(.link, to: index..<end)
            settle(index..<end, hiding: false)
        }
    }

    private mutating func readEmphasis() {
        var openers: [DelimiterRun] = []
        var index: Int = 0
        while index < tokens.count {
            guard let delimiter: Character = mark(at: index), "*_~".contains(delimiter) else {
                index += 1
                continue
            }
            let range: Range<Int> = repetition(at: index)
            index = range.upperBound
            guard delimiter != "~" || range.count <= 2 else { continue }
            let (canOpen, canClose): (Bool, Bool) = sides(of: range)
            var run = DelimiterRun(unmatched: range, length: range.count, isTwoSided: canOpen && canClose)
            while canClose, !run.unmatched.isEmpty,
                let match: Int = openers.suffix(Self.openerLimit).lastIndex(where: { pairs($0, with: run) })
            {
                let count: Int = min(2, openers[match].unmatched.count, run.unmatched.count)
                let opening: Range<Int> = openers[match].unmatched.suffix(count)
                let closing: Range<Int> = run.unmatched.prefix(count)
                apply(
                    delimiter == "~" ? .strikethrough : count == 2 ? .bold : .italic,
                    to: opening.upperBound..<closing.lowerBound)
                settle(opening, hiding: true)
                settle(closing, hiding: true)
                openers[match].unmatched.removeLast(count)
                run.unmatched.removeFirst(count)
                openers.removeSubrange((openers[match].unmatched.isEmpty ? match : match + 1)...)
            }
            if canOpen, !run.unmatched.isEmpty { openers.append(run) }
        }
    }

    /// Whether a delimiter run can open emphasis, and whether it can close it. An underscore does neither in a word.
    private func sides(of range: Range<Int>) -> (canOpen: Bool, canClose: Bool) {
        let before: Character = range.lowerBound > 0 ? tokens[range.lowerBound - 1].character : " "
        let after: Character = range.upperBound < tokens.count ? tokens[range.upperBound].character : " "
        func flanks(_ inner: Character, from outer: Character) -> Bool {
            !inner.isWhitespace && (!inner.isMarkdownPunctuation || outer.isWhitespace || outer.isMarkdownPunctuation)
        }
        let left: Bool = flanks(after, from: before)
        let right: Bool = flanks(before, from: after)
        guard tokens[range.lowerBound].character == "_" else { return (left, right) }
        return (left && (!right || before.isMarkdownPunctuation), right && (!left || after.isMarkdownPunctuation))
    }

    private func pairs(_ opener: DelimiterRun, with closer: DelimiterRun) -> Bool {
        let delimiter: Character = tokens[closer.unmatched.lowerBound].character
        guard tokens[opener.unmatched.lowerBound].character == delimiter else { return false }
        guard delimiter != "~" else { return opener.length == closer.length }
        // CommonMark's rule of three, by which *a**b**c* has bold inside italics.
        return !(opener.isTwoSided || closer.isTwoSided) || !(opener.length + closer.length).isMultiple(of: 3)
            || closer.length.isMultiple(of: 3)
    }
}

extension Character {
    fileprivate var isMarkdownPunctuation: Bool { isPunctuation || (isASCII && isSymbol) }
}

extension Text.Run {
    fileprivate func hasSameStyle(as other: Text.Run) -> Bool {
        image == nil && other.image == nil && style == other.style && foreground == other.foreground
            && attributes == other.attributes
    }
}
