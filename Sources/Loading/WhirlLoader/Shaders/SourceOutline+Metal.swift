import WhirlSourceIndex

extension SourceOutline {
    private static let metalKeywords: Set<String> = AppleAPI.names(
        """
        auto break case class const constant constexpr continue default device do else enum false for fragment if inline
        kernel namespace operator return sizeof static static_cast stitchable struct switch template this thread
        threadgroup true typedef typename using vertex void while
        """)

    /// Colours a Metal file by its tokens, and finds its decimal numbers.
    init(metal text: String) {
        self.init()
        let token =
            #/
            (?<comment> //.* | /\*(?s:.*?)(?:\*/|\z) )
            | (?<string> "(?:\\.|[^"\\\n])*" | <[\w/]+\.h> | <metal_\w+> )
            | (?<number> \.?\d (?:[eE][+-]|[\w.'])* )
            | (?<word> \#?\w+ ) (?<call> \h*\( )?
            /#
        var name: Substring = ""
        for match in text.matches(of: token.matchingSemantics(.unicodeScalar)) {
            let spelling: Substring = match.word ?? match.0
            let start: Int = text.utf8.distance(from: text.startIndex, to: spelling.startIndex)
            let range: Range<Int> = start..<start + spelling.utf8.count
            let style: Style =
                match.comment != nil
                ? .comment
                : match.string != nil
                    ? .string : match.number != nil ? .number : Self.style(of: spelling, isCalled: match.call != nil)
            if style != .plain { highlights.append(Highlight(style: style, range: range)) }
            if style == .plain { name = spelling }
            if style == .number { addLiteral(spelling, at: range, name: name) }
        }
    }

    private static func style(of word: Substring, isCalled: Bool) -> Style {
        if word.hasPrefix("#") || metalKeywords.contains(String(word)) { return .keyword }
        let type = /(packed_)?(bool|u?char|u?short|u?int|half|float)(\d(x\d)?)?|texture2d|sampler|SwiftUI|Layer/
        return word.wholeMatch(of: type) != nil ? .type : isCalled ? .function : .plain
    }

    /// Octal and hexadecimal numbers are left alone.
    private mutating func addLiteral(_ spelling: Substring, at range: Range<Int>, name: Substring) {
        guard !spelling.contains(/^0[\dxXbB]/) else { return }
        let before: Substring.UTF8View = spelling.base[..<spelling.startIndex].utf8
        let isSpace: (UInt8) -> Bool = " \t\n".utf8.contains
        // A minus sign is the number's own unless something comes before it to subtract from.
        let isNegative: Bool =
            before.last == UInt8(ascii: "-")
            && before.dropLast().last { !isSpace($0) }.map("(,=*/+<>?:[{".utf8.contains) == true
        var literal = Literal(
            kind: Literal.isInteger(String(spelling)) ? .integer : .decimal,
            range: range.lowerBound - (isNegative ? 1 : 0)..<range.upperBound)
        literal.isMetal = true
        literal.name = String(name)
        literal.needsParentheses = !isNegative && before.last == UInt8(ascii: "-")
        if literal.value(of: String(spelling)) != nil { literals.append(literal) }
    }
}
