/// A text rewritten as one line between two words. cmark-gfm has no inline mode, but it finds no blocks in such a line
/// and trims none of its white space.
struct SingleLine {
    /// What would end the line, or be replaced by the parser.
    private static let hidden: [Unicode.Scalar] = ["\n", "\r", "\0"]

    let text: String
    /// The placeholder for each hidden character.
    private let placeholders: [Unicode.Scalar]

    /// Nil if the source has every private-use character.
    init?(_ source: String) {
        var unused = Placeholders(avoiding: source)
        placeholders = Self.hidden.compactMap { _ in unused.next() }
        guard placeholders.count == Self.hidden.count else { return nil }
        var line = String.UnicodeScalarView()
        for scalar in source.unicodeScalars {
            if let index: Int = Self.hidden.firstIndex(of: scalar) {
                // The spaces make a line break end a word or an address, as white space does.
                line.append(contentsOf: [" ", placeholders[index], " "])
            } else {
                line.append(scalar)
            }
        }
        text = "x \(String(line)) x"
    }

    /// The spans that were parsed from `text`, without what was added to it.
    func restoring(_ spans: [MarkdownSpan]) -> [MarkdownSpan] {
        spans.indices.compactMap { index in
            let scalars: Substring.UnicodeScalarView = spans[index].string.unicodeScalars
                .dropFirst(index == 0 ? 2 : 0).dropLast(index == spans.count - 1 ? 2 : 0)
            return scalars.isEmpty ? nil : MarkdownSpan(string: restoringHidden(in: scalars), style: spans[index].style)
        }
    }

    private func restoringHidden(in scalars: Substring.UnicodeScalarView) -> String {
        var rest: Substring.UnicodeScalarView = scalars
        var restored = String.UnicodeScalarView()
        while let scalar: Unicode.Scalar = rest.popFirst() {
            guard let index: Int = placeholders.firstIndex(of: scalar) else {
                restored.append(scalar)
                continue
            }
            // At either end of a code span, the parser has already taken the space.
            if restored.last == " " { restored.removeLast() }
            restored.append(Self.hidden[index])
            if rest.first == " " { rest.removeFirst() }
        }
        return String(restored)
    }
}
