import WhirlSourceIndex

/// A file as rows of a grid of characters: coloured, wrapped to a width, with swatches, and each message under its line.
struct CodeLayout {
    struct Run: Equatable {
        var text: String
        var style: SourceOutline.Style = .plain
        var column: Int = 0
        /// In columns.
        var width: Int
        var handle: Handle?
        var isChanged: Bool = false
        var swatch: RGBA?
    }

    struct Row: Equatable {
        let line: Int
        /// False for a row that goes on from the one before.
        var startsLine: Bool = false
        var runs: [Run] = []
        /// The worst of the line's messages.
        var message: Diagnostic?
        /// Whether the row is a message's own text.
        var isMessage: Bool = false
    }

    private(set) var rows: [Row] = []
    private let columns: Int

    init(_ draft: Draft, messages: [Diagnostic], columns: Int) {
        self.columns = max(columns, 12)
        let lines: [[Run]] = Self.lines(of: draft)
        // The compiler misses a closing brace after the last line.
        let own = Dictionary(grouping: messages.filter { $0.place?.path == draft.document.path }) {
            min($0.place?.line ?? 1, lines.count)
        }
        for (index, runs) in lines.enumerated() {
            let found: [Diagnostic] = own[index + 1] ?? []
            wrap(
                runs,
                into: Row(line: index + 1, startsLine: true, message: found.first(where: \.isError) ?? found.first))
            for message in found {
                let words: [Run] = Self.words(in: message.message[...], style: .plain)
                wrap(words, into: Row(line: index + 1, message: message, isMessage: true))
            }
        }
    }

    func handle(row: Int, column: Double) -> Handle? {
        guard rows.indices.contains(row) else { return nil }
        // A number of one digit is a small target, so half a column beside it counts.
        return rows[row].runs.first {
            $0.handle != nil && column >= Double($0.column) - 0.6 && column <= Double($0.column + $0.width) + 0.6
        }?.handle
    }

    func position(of handle: Handle) -> (row: Int, column: Int)? {
        rows.indices.lazy.compactMap { row in rows[row].runs.first { $0.handle == handle }.map { (row, $0.column) } }
            .first
    }

    /// Indentation is halved, to leave room in a narrow panel.
    private mutating func wrap(_ runs: [Run], into first: Row) {
        let blank: Int = runs.prefix { $0.text.allSatisfy(\.isWhitespace) && $0.swatch == nil }.count
        let indent: Int = min((runs.prefix(blank).map(\.width).reduce(0, +) + 1) / 2, columns / 3)
        var row: Row = first
        var column: Int = indent
        var rest: ArraySlice<Run> = runs.dropFirst(blank)
        repeat {
            let count: Int = Self.lengthOfRow(from: rest, room: columns - column)
            for var run in rest.prefix(count) {
                run.column = column
                column += run.width
                row.append(run)
            }
            rows.append(row)
            row.runs = []
            row.startsLine = false
            column = first.isMessage ? 0 : indent + 3
            rest = rest.dropFirst(count)
        } while !rest.isEmpty
    }

    /// How many runs go in a row. A break is best after a comma, inside few brackets, and near the row's end.
    private static func lengthOfRow(from runs: ArraySlice<Run>, room: Int) -> Int {
        var width: Int = 0
        var depth: Int = 0
        var best: (count: Int, cost: Int) = (1, .max)
        for (index, run) in runs.enumerated() {
            width += run.width
            guard width - (run.text.hasSuffix(" ") ? 1 : 0) <= room else { return best.count }
            depth += run.text.count(where: "([{".contains) - run.text.count(where: ")]}".contains)
            let penalty: Int =
                [(", ", 0), ("{ ", 0), (": ", 45), (" ", 14), ("(", 25)].first { run.text.hasSuffix($0.0) }?.1 ?? 200
            let cost: Int = penalty + 8 * depth + room - width
            if cost <= best.cost { best = (index + 1, cost) }
        }
        return runs.count
    }

    /// Each line's runs, which end at least at every space and opening parenthesis.
    private static func lines(of draft: Draft) -> [[Run]] {
        let outline: SourceOutline = draft.document.outline
        let bytes = Array(draft.document.text.utf8.prefix(SourceOutline.byteLimit))
        var styles = [SourceOutline.Style](repeating: .plain, count: bytes.count)
        for highlight in outline.highlights {
            styles.withUnsafeMutableBufferPointer { $0[highlight.range].update(repeating: highlight.style) }
        }
        var swatches: [Int: Handle] = [:]
        var literals: [Int: Int] = [:]
        for (index, call) in outline.calls.enumerated() where draft.color(of: .colorCall(index)) != nil {
            swatches[call.offset] = .colorCall(index)
        }
        for (index, literal) in outline.literals.enumerated() {
            literals[literal.range.lowerBound] = index
            if draft.color(of: .literal(index)) != nil {
                swatches[(literal.expression ?? literal.range).lowerBound] = .literal(index)
            }
        }
        var lines: [[Run]] = [[]]
        var offset: Int = 0
        let stops: [Int] = (Array(swatches.keys) + literals.keys + [bytes.count]).sorted()
        for stop in stops {
            while offset < stop {
                let end: Int =
                    (offset..<stop).first { styles[$0] != styles[offset] || bytes[$0] == UInt8(ascii: "\n") } ?? stop
                if end == offset { lines.append([]) }
                lines[lines.count - 1] += words(
                    in: Substring(decoding: bytes[offset..<end], as: UTF8.self), style: styles[offset])
                offset = max(end, offset + 1)
            }
            if let handle: Handle = swatches.removeValue(forKey: stop) {
                lines[lines.count - 1].append(Run(text: "", width: 2, handle: handle, swatch: draft.color(of: handle)))
            }
            if let index: Int = literals.removeValue(forKey: stop) {
                let text: String = draft.spelling(ofLiteral: index)
                lines[lines.count - 1].append(
                    Run(
                        text: text, style: .number, width: text.count, handle: .literal(index),
                        isChanged: draft.spellings[index] != nil))
                offset = outline.literals[index].range.upperBound
            }
        }
        if bytes.count < draft.document.text.utf8.count {
            lines.append(words(in: "// The rest is too long to show.", style: .comment))
        }
        return lines.last?.isEmpty == true ? lines.dropLast() : lines
    }

    private static func words(in text: Substring, style: SourceOutline.Style) -> [Run] {
        var runs: [Run] = []
        var word = Run(text: "", style: style, width: 0)
        for character in text {
            // Emoji and the scripts of East Asia take two columns.
            let isWide: Bool = character.unicodeScalars.contains {
                $0.value >= 0x2E80 || $0.properties.isEmojiPresentation
            }
            word.text += character == "\t" ? "    " : String(character)
            word.width += character == "\t" ? 4 : isWide ? 2 : 1
            if character == " " || character == "(" || character == "\t" || !character.isASCII || word.width >= 16 {
                runs.append(word)
                word.text = ""
                word.width = 0
            }
        }
        return word.text.isEmpty ? runs : runs + [word]
    }
}

extension CodeLayout.Row {
    /// Where the row has a text, in any case.
    func columns(matching query: String) -> [Range<Int>] {
        guard !query.isEmpty else { return [] }
        let cells: [(letter: String, column: Int)] = runs.flatMap { run in
            run.text.enumerated().map { ($1.lowercased(), run.column + $0) }
        }
        return cells.map(\.letter).ranges(of: query.map { $0.lowercased() }).map {
            cells[$0.lowerBound].column..<cells[$0.upperBound - 1].column + 1
        }
    }

    /// Joins a run to the last if they look alike, so that there is less to draw. Other fonts' glyphs stand alone, since
    /// they do not keep to the grid.
    fileprivate mutating func append(_ run: CodeLayout.Run) {
        guard let last: CodeLayout.Run = runs.last, last.handle == nil, run.handle == nil,
            last.style == run.style || run.text == " ", last.text.last?.isASCII == true
        else { return runs.append(run) }
        runs[runs.count - 1].text += run.text
        runs[runs.count - 1].width += run.width
    }
}
