import WhirlGraphics
import WhirlSourceIndex

/// One file of a live build: its text as it was compiled, and which of its literals were made look-ups.
struct LiveFile: Sendable {
    /// In bytes. A save that makes a literal longer than this is compiled.
    private static let spellingLimit: Int = 64

    let document: SourceDocument
    /// The slot of each look-up, by the literal's position among the file's.
    let slots: [Int: Int]
    /// The positions of the sites that are marked.
    let markedSites: [Int]
    /// What turns the literals into look-ups, and marks the sites. No line moves.
    let wrapping: [TextEdit]
    /// The types of the integer literals, by their positions. Those of `Int` are left out.
    var types: [Int: NumberType] = [:]
    /// The colours' names that the module declares itself, which the table of look-ups knows nothing of.
    private let ownColorNames: Set<String>
    private let firstSlot: Int

    init(
        _ document: SourceDocument, wrapping chosen: [Int], marking sites: [Int], firstSlot: Int,
        ownColorNames: Set<String>
    ) {
        self.document = document
        self.ownColorNames = ownColorNames
        slots = Dictionary(uniqueKeysWithValues: zip(chosen, firstSlot...))
        self.firstSlot = firstSlot
        markedSites = sites
        // Edits at one offset stay in this order, so an outer mark opens first. Every closing edit is the same.
        let marks: [TextEdit] = sites.reversed().flatMap {
            document.outline.sites[$0].marking(as: Self.number(ofSite: $0, firstSlot: firstSlot))
        }
        wrapping =
            marks
            + zip(chosen, firstSlot...).flatMap { index, slot -> [TextEdit] in
                let literal: Literal = document.outline.literals[index]
                let range: Range<Int> = literal.expression ?? literal.range
                return [
                    TextEdit(range.prefix(0), text: "\(literal.kind.lookUpName)(\(slot),"),
                    TextEdit(range.suffix(0), text: ")"),
                ]
            }
    }

    /// No two files have the same first slot, and no file has a million sites.
    private static func number(ofSite index: Int, firstSlot: Int) -> Int { firstSlot << 20 + index + 1 }

    /// Nil for a site of another file.
    func place(ofSite number: Int) -> SourcePlace? {
        let index: Int = number - Self.number(ofSite: 0, firstSlot: firstSlot)
        guard !markedSites.isEmpty, document.outline.sites.indices.contains(index) else { return nil }
        return SourcePlace(
            path: document.path, line: document.lines.line(at: document.outline.sites[index].anchor), index: index)
    }

    /// The numbers of the sites that draw and stand at a line, or else of the smallest that goes on over it.
    func sites(onLine line: Int) -> [Int] {
        let all: [SourceOutline.Site] = document.outline.sites
        let lines: LineTable = document.lines
        let drawn: [Int] = markedSites.filter { all[$0].kind == .view || all[$0].kind == .drawing }
        let own: [Int] = drawn.filter { lines.line(at: all[$0].anchor) == line }
        let around: [Int] = drawn.filter {
            (lines.line(at: all[$0].range.lowerBound)...lines.line(at: all[$0].range.upperBound)).contains(line)
        }
        return (own.isEmpty ? Array(around.prefix(1)) : own).map { Self.number(ofSite: $0, firstSlot: firstSlot) }
    }

    /// What the slots hold for a draft of this file, in their order. A string's slot holds its very bytes.
    func values(in draft: Draft) -> [Double] {
        slots.keys.sorted().map { index in
            document.outline.literals[index].kind == .hexString
                ? draft.spelling(ofLiteral: index).utf8.reduce(0) { $0 * 256 + Double($1) }
                : draft.value(ofLiteral: index)
        }
    }

    /// The file with other literals, or nil if a text differs from it in any other way, or by a literal that is compiled
    /// in, or by one that would have another type.
    func draft(matching text: String) -> Draft? {
        let old = Array(document.text.utf8)
        var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
        var done: Int = 0
        var draft = Draft(document)
        let indices: [Int] = slots.keys.sorted()
        let ends: [Int] = indices.dropFirst().map { document.outline.literals[$0].range.lowerBound } + [old.count]
        for (index, end) in zip(indices, ends) {
            let literal: Literal = document.outline.literals[index]
            guard rest.starts(with: old[done..<literal.range.lowerBound]) else { return nil }
            rest = rest.dropFirst(literal.range.lowerBound - done)
            let following: ArraySlice<UInt8> = old[literal.range.upperBound..<end]
            let isUnchanged: Bool = !following.isEmpty && rest.starts(with: old[literal.range.lowerBound..<end])
            guard
                let token: ArraySlice<UInt8> = isUnchanged
                    ? old[literal.range] : Self.spelling(of: literal, startingAt: rest, before: following)
            else { return nil }
            if token != old[literal.range] {
                let spelling = String(decoding: token, as: UTF8.self)
                guard let value: Double = literal.value(of: spelling), keepsType(spelling, ofLiteral: index),
                    types[index]?.bounds.contains(value) != false
                else { return nil }
                draft.respell(literal: index, as: spelling)
            }
            rest = rest.dropFirst(token.count)
            done = literal.range.upperBound
        }
        return rest == old[done...] ? draft : nil
    }

    private func keepsType(_ spelling: String, ofLiteral index: Int) -> Bool {
        switch document.outline.literals[index].kind {
        case .integer, .hexColor: Literal.isInteger(spelling) || types[index] == .fraction
        // In `let x = 2.5`, a 2 would make x an Int.
        case .decimal: !Literal.isInteger(spelling)
        case .colorName: !ownColorNames.contains(spelling)
        case .hexString, .preset: true
        }
    }

    /// The shortest start of some text that has a value in a literal's place, and is followed by the code that followed
    /// the literal.
    private static func spelling(
        of literal: Literal, startingAt text: ArraySlice<UInt8>, before code: ArraySlice<UInt8>
    ) -> ArraySlice<UInt8>? {
        let length: Int? = (code.isEmpty ? text.count...text.count : 1...spellingLimit).first { length in
            text.dropFirst(length).starts(with: code)
                && literal.value(of: String(decoding: text.prefix(length), as: UTF8.self)) != nil
        }
        return length.map { text.prefix($0) }
    }
}

extension Literal.Kind {
    /// The function of `WhirlLookUps` that stands for such a literal.
    fileprivate var lookUpName: String {
        switch self {
        case .integer, .hexColor: "_whirlNumber"
        case .decimal: "_whirlDecimal"
        case .hexString: "_whirlHex"
        case .colorName: "_whirlColor"
        case .preset: preconditionFailure("a preset has no expression to look up")
        }
    }
}

extension SourceOutline.Site {
    /// The edits that pass the expression through a function of `WhirlLookUps`.
    fileprivate func marking(as number: Int) -> [TextEdit] {
        func enclosing(in name: String) -> [TextEdit] {
            [TextEdit(range.prefix(0), text: "\(name)(\(number),"), TextEdit(range.suffix(0), text: ")")]
        }
        return switch kind {
        case .view: enclosing(in: "_whirlView")
        case .timing: enclosing(in: "_whirlTiming")
        case .drawing: enclosing(in: "_whirlDrawing")
        case .defaultTiming: [TextEdit(range, text: "(_whirlTiming(\(number),.default))")]
        }
    }
}
