/// A paragraph with the advance of every character, from which lines can be broken at any width with no more shaping.
@MainActor
struct ShapedParagraph {
    /// A character as it is set.
    struct Cell {
        let character: Character
        /// Its index among the paragraph's characters.
        let index: Int
        let run: Int
        /// Its level by the Unicode bidirectional algorithm.
        var level: Int8 = 0
        var advance: Double = 0
        var isNewline: Bool = false
        var isImage: Bool = false

        var standsAlone: Bool { isNewline || isImage }
    }

    let paragraph: Paragraph
    private(set) var cells: [Cell] = []
    private let measurer: any ContentMeasurer

    init(_ paragraph: Paragraph, measurer: any ContentMeasurer) {
        self.paragraph = paragraph
        self.measurer = measurer
        cells.reserveCapacity(paragraph.string.utf8.count)
        for (index, run) in paragraph.runs.enumerated() {
            for character in run.string {
                cells.append(
                    Cell(
                        character: character, index: cells.count, run: index, isNewline: character.isNewline,
                        isImage: run.image != nil))
            }
        }
        // Hebrew is the first right-to-left script in Unicode, and its UTF-8 starts with this byte.
        if paragraph.string.utf8.contains(where: { $0 >= 0xD6 }) { resolveDirections() }
        for span in Self.spans(in: cells[...]) where !cells[span.lowerBound].isNewline { measure(span) }
    }

    /// The stretches of cells that are shaped together: those with one style and one direction.
    static func spans(in cells: ArraySlice<Cell>) -> [Range<Int>] {
        var spans: [Range<Int>] = []
        var start: Int = cells.startIndex
        for end in cells.indices.lazy.map({ $0 + 1 })
        where end == cells.endIndex || cells[end].run != cells[start].run || cells[end].level != cells[start].level
            || cells[end].standsAlone || cells[start].standsAlone
        {
            spans.append(start..<end)
            start = end
        }
        return spans
    }

    /// The glyph runs of one span, in reading order.
    func glyphRuns(of span: ArraySlice<Cell>) -> [GlyphRun] {
        guard let first: Cell = span.first else { return [] }
        return measurer.shape(
            String(span.lazy.map(\.character)), in: paragraph.runs[first.run].typeface,
            isRightToLeft: !first.level.isMultiple(of: 2))
    }

    /// An ellipsis in the style and direction of a cell.
    func ellipsis(like cell: Cell) -> Cell {
        var ellipsis = Cell(character: "…", index: cell.index, run: cell.run, level: cell.level)
        ellipsis.advance = glyphRuns(of: [ellipsis]).reduce(0) { $0 + $1.width }
        return ellipsis
    }

    private mutating func resolveDirections() {
        for line in cells.split(whereSeparator: \.isNewline) {
            let levels: [Int8] = measurer.embeddingLevels(of: line.flatMap(\.character.unicodeScalars))
            var offset: Int = 0
            for index in line.indices {
                cells[index].level = levels[offset]
                offset += line[index].character.unicodeScalars.count
            }
        }
    }

    /// Gives each cell the advances of the glyphs whose cluster starts in it.
    private mutating func measure(_ span: Range<Int>) {
        if let image: InlineImage = paragraph.runs[cells[span.lowerBound].run].image {
            cells[span.lowerBound].advance = image.frame.width
            return
        }
        var index: Int = span.lowerBound
        var cellEnd: Int = cells[span.lowerBound].character.utf8.count
        var runStart: Int = 0
        for run in glyphRuns(of: cells[span]) {
            for glyph in run.attributes.isRightToLeft ? run.glyphs.reversed() : run.glyphs {
                while runStart + Int(glyph.cluster) >= cellEnd {
                    index += 1
                    cellEnd += cells[index].character.utf8.count
                }
                cells[index].advance += Double(glyph.advance)
            }
            runStart += run.string.utf8.count
        }
    }
}

extension Sequence<ShapedParagraph.Cell> {
    var width: Double { reduce(0) { $0 + $1.advance } }
}
