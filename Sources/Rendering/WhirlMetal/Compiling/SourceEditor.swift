import WhirlGraphics

/// Changes a copy of a file at the places of clang's errors, so that it can be compiled again. No line moves.
struct SourceEditor {
    /// A function that stands for a body with an error.
    static let errorMarker: String = "__metal_error"

    /// A bracket or a semicolon outside comments, strings and directives, or the end of a directive.
    private struct Mark {
        var character: Character
        var offset: Int
    }

    private let text: [UInt8]
    private var marks: [Mark] = []
    /// The new text for ranges that do not overlap.
    private var replacements: [Range<Int>: [UInt8]] = [:]

    init(_ text: [UInt8]) {
        self.text = text
        var offset: Int = 0
        while offset < text.count {
            if "(){};".utf8.contains(text[offset]) {
                marks.append(Mark(character: Character(UnicodeScalar(text[offset])), offset: offset))
            }
            let end: Int = min(endOfToken(at: offset), text.count)
            if text[offset] == UInt8(ascii: "#") { marks.append(Mark(character: "#", offset: end - 1)) }
            offset = end
        }
    }

    var editedText: [UInt8] {
        var edited: [UInt8] = text
        var end: Int = text.count
        for (range, new) in replacements.sorted(by: { $0.key.lowerBound > $1.key.lowerBound })
        where range.upperBound <= end {
            edited.replaceSubrange(range, with: new)
            end = range.lowerBound
        }
        return edited
    }

    /// Turns `float3 v(1, 2, 3)` into `float3 v(__pack(1, 2, 3))`, and likewise for a call of an alias such as `vec3`.
    /// - Returns: false if no parentheses follow the place, or they have been changed before.
    mutating func packArguments(after location: MetalLocation) -> Bool {
        let start: Int = offset(of: location)
        let prefix: [UInt8] = Array("(__pack(".utf8)
        guard let open = marks.firstIndex(where: { $0.offset > start }), marks[open].character == "(",
            let close = closingMark(for: open), !text[marks[open].offset...].starts(with: prefix)
        else { return false }
        replacements[marks[open].offset..<marks[open].offset + 1] = prefix
        replacements[marks[close].offset..<marks[close].offset + 1] = Array("))".utf8)
        return true
    }

    /// Replaces the body of the function that holds a place with a call of `errorMarker`. If the place is in the
    /// signature, the whole function goes.
    /// - Returns: the lines that changed, or nil if the place is in no function.
    mutating func removeFunction(around location: MetalLocation) -> ClosedRange<Int>? {
        let place: Int = offset(of: location)
        for open in marks.indices.dropFirst() where marks[open].character == "{" && marks[open - 1].character == ")" {
            guard let close = closingMark(for: open), marks[close].offset >= place else { continue }
            let start: Int = marks[..<open].last { !"()".contains($0.character) }.map { $0.offset + 1 } ?? 0
            guard start <= place else { return nil }
            let whole: Range<Int> = start..<marks[close].offset + 1
            let body: Range<Int> = marks[open].offset + 1..<marks[close].offset
            let isWhole: Bool = place < body.lowerBound || replacements[whole] != nil
            let range: Range<Int> = isWhole ? whole : body
            let newlines: [UInt8] = text[range].filter { $0 == UInt8(ascii: "\n") }
            replacements[body] = nil
            replacements[range] = (isWhole ? [] : Array("\(Self.errorMarker)();".utf8)) + newlines
            let first: Int = 1 + text[..<range.lowerBound].count { $0 == UInt8(ascii: "\n") }
            return first...first + newlines.count
        }
        return nil
    }

    private func closingMark(for open: Int) -> Int? {
        let opening: Character = marks[open].character
        let closing: Character = opening == "(" ? ")" : "}"
        var depth: Int = 0
        return (open..<marks.count).first { index in
            if marks[index].character == opening { depth += 1 }
            if marks[index].character == closing { depth -= 1 }
            return depth == 0
        }
    }

    private func offset(of location: MetalLocation) -> Int {
        let lines: [ArraySlice<UInt8>] = text.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return (lines.dropFirst(max(location.line - 1, 0)).first?.startIndex ?? text.count) + location.column - 1
    }

    /// A comment, a string and a directive each count as one token, and so does any other byte.
    private func endOfToken(at start: Int) -> Int {
        let delimiters: [(opening: String, closing: String)] = [("//", "\n"), ("/*", "*/"), ("\"", "\""), ("#", "\n")]
        guard let (opening, closing) = delimiters.first(where: { text[start...].starts(with: $0.opening.utf8) }) else {
            return start + 1
        }
        var offset: Int = start + opening.count
        while offset < text.count, !text[offset...].starts(with: closing.utf8) {
            offset += text[offset] == UInt8(ascii: "\\") && opening != "/*" ? 2 : 1
        }
        return offset + closing.count
    }
}
