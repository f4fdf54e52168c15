/// Replacements in a text, and the way that they move its offsets. Offsets count bytes of UTF-8.
package struct TextEdits: Sendable {
    /// In order, and not overlapping.
    package let replacements: [TextEdit]

    package init(_ replacements: [TextEdit] = []) {
        self.replacements = replacements
    }

    package func applied(to text: String) -> String {
        let bytes = Array(text.utf8)
        var result: [UInt8] = []
        var done: Int = 0
        for edit in replacements {
            result += bytes[done..<edit.range.lowerBound]
            result += edit.text.utf8
            done = edit.range.upperBound
        }
        return String(decoding: result + bytes[done...], as: UTF8.self)
    }

    /// Where an offset of the old text is in the new. Text that is inserted at the offset itself comes after it.
    package func newOffset(of offset: Int) -> Int {
        replacements.prefix { $0.range.lowerBound < offset && $0.range.upperBound <= offset }
            .reduce(offset) { $0 + $1.text.utf8.count - $1.range.count }
    }

    /// Where an offset of the new text was in the old. One inside a replacement goes to its start.
    package func oldOffset(of offset: Int) -> Int {
        var growth = 0
        for edit in replacements where edit.range.lowerBound + growth < offset {
            if offset < edit.range.lowerBound + growth + edit.text.utf8.count { return edit.range.lowerBound }
            growth += edit.text.utf8.count - edit.range.count
        }
        return offset - growth
    }
}

/// Converts between offsets and the compiler's lines and columns, which count from 1.
package struct LineTable: Sendable {
    private let starts: [Int]

    package init(_ text: String) {
        starts = [0] + text.utf8.enumerated().filter { $0.element == UInt8(ascii: "\n") }.map { $0.offset + 1 }
    }

    package func line(at offset: Int) -> Int {
        var lines: Range<Int> = starts.indices
        while !lines.isEmpty {
            let middle: Int = lines.lowerBound + lines.count / 2
            lines = starts[middle] > offset ? lines.lowerBound..<middle : middle + 1..<lines.upperBound
        }
        return lines.lowerBound
    }

    package func column(at offset: Int) -> Int { offset - starts[line(at: offset) - 1] + 1 }

    package func offset(line: Int, column: Int) -> Int? {
        starts.indices.contains(line - 1) ? starts[line - 1] + column - 1 : nil
    }
}
