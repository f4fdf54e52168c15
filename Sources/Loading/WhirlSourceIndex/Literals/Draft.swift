/// A file as it was read, with its outline.
package final class SourceDocument: Sendable {
    package let path: String
    /// With every line ending changed to a line feed.
    package let text: String
    package let outline: SourceOutline
    package let lines: LineTable

    package init(path: String, text: String, outline: SourceOutline) {
        self.path = path
        self.text = text
        self.outline = outline
        lines = LineTable(text)
    }

    package func spelling(ofLiteral index: Int) -> String {
        let range: Range<Int> = outline.literals[index].range
        return String(decoding: text.utf8.dropFirst(range.lowerBound).prefix(range.count), as: UTF8.self)
    }
}

/// A file with the literals that have been dragged and not yet saved.
package struct Draft: Sendable {
    package let document: SourceDocument
    /// The new text of each, by its position among the file's literals.
    package private(set) var spellings: [Int: String] = [:]

    package init(_ document: SourceDocument) {
        self.document = document
    }

    package var edits: TextEdits {
        TextEdits(
            spellings.sorted { $0.key < $1.key }.map {
                TextEdit(document.outline.literals[$0.key].range, text: $0.value)
            })
    }

    package var text: String { edits.applied(to: document.text) }

    package func spelling(ofLiteral index: Int) -> String { spellings[index] ?? document.spelling(ofLiteral: index) }

    package func value(ofLiteral index: Int) -> Double {
        document.outline.literals[index].value(of: spelling(ofLiteral: index)) ?? 0
    }

    package mutating func respell(literal index: Int, as spelling: String) {
        spellings[index] = spelling == document.spelling(ofLiteral: index) ? nil : spelling
    }
}
