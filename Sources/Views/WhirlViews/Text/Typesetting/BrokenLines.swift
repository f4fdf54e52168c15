/// A shaped paragraph broken into the lines that fit a proposal, by the greedy (first-fit) method. Its cost is in
/// proportion to the characters that are shown.
@MainActor
struct BrokenLines {
    typealias Cell = ShapedParagraph.Cell

    struct Line {
        let cells: ArraySlice<Cell>
        let metrics: LineMetrics
        /// From the top of the text, on the pixel grid.
        let baseline: Double
        /// The bottom of the line, before any rounding.
        fileprivate let bottom: Double
    }

    /// Text must still fit when it is offered its own size, less a rounding error.
    private static let tolerance: Double = 0.01

    let shaped: ShapedParagraph
    /// At least one.
    private(set) var lines: [Line] = []
    private(set) var size: CGSize = .zero
    private(set) var isTruncated: Bool = false

    init(_ shaped: ShapedParagraph, proposal: ProposedViewSize) {
        self.shaped = shaped
        let settings: LineSettings = shaped.paragraph.settings
        let width: Double = (proposal.width?.native ?? .infinity) + Self.tolerance
        let height: Double = (proposal.height?.native ?? .infinity) + Self.tolerance
        var next: Int? = 0
        while let start: Int = next {
            let (end, following): (Int, Int?) = lineEnd(from: start, width: width)
            let candidate: Line = line(of: shaped.cells[start..<end])
            if !lines.isEmpty, lines.count >= settings.limit ?? .max || roundedUp(candidate.bottom) > height {
                let last: Line = lines.removeLast()
                lines.append(line(of: truncated(from: last.cells.startIndex, to: width)[...]))
                isTruncated = true
                break
            }
            lines.append(candidate)
            next = following
        }
        let last: Line = lines[lines.count - 1]
        let pitch: Double = last.metrics.height + last.metrics.leading + settings.spacing.native.textLength
        size.width = roundedUp(lines.reduce(0) { max($0, $1.cells.width) })
        size.height = roundedUp(max(0, last.bottom + Double(max(settings.reserved, lines.count) - lines.count) * pitch))
    }

    /// Whether all of the text is there, and within the proposal.
    func fits(_ proposal: ProposedViewSize) -> Bool {
        !isTruncated && size.height <= (proposal.height ?? .infinity) + Self.tolerance
            && lines.allSatisfy { $0.cells.width <= (proposal.width?.native ?? .infinity) + Self.tolerance }
    }

    private func roundedUp(_ length: Double) -> Double {
        max(0, (length * shaped.paragraph.displayScale - 1e-3).rounded(.up)) / shaped.paragraph.displayScale
    }

    /// A line below those that there are. An empty line is as high as the font of the newline beside it.
    private func line(of cells: ArraySlice<Cell>) -> Line {
        let paragraph: Paragraph = shaped.paragraph
        func metrics(ofRun index: Int) -> LineMetrics {
            var metrics: LineMetrics = paragraph.runs[index].metrics
            metrics.ascent += max(0, paragraph.runs[index].baselineOffset)
            metrics.descent += max(0, -paragraph.runs[index].baselineOffset)
            return metrics
        }
        var run: Int = (cells.first ?? shaped.cells.prefix(cells.startIndex + 1).last)?.run ?? 0
        var union: LineMetrics = metrics(ofRun: run)
        for cell in cells where cell.run != run {
            run = cell.run
            union = union.union(metrics(ofRun: cell.run))
        }
        let top: Double =
            lines.last.map { $0.bottom + $0.metrics.leading + paragraph.settings.spacing.native.textLength } ?? 0
        let baseline: Double = ((top + union.ascent) * paragraph.displayScale).rounded() / paragraph.displayScale
        return Line(cells: cells, metrics: union, baseline: baseline, bottom: top + union.height)
    }

    /// Where a line ends, and where the next starts if there is one. Spaces at a wrap belong to neither line, and a
    /// word wider than a whole line is broken between characters.
    private func lineEnd(from start: Int, width: Double) -> (end: Int, next: Int?) {
        let cells: [Cell] = shaped.cells
        var end: Int = start
        var used: Double = 0
        while end < cells.count, !cells[end].isNewline {
            used += cells[end].advance
            if used > width, end > start { break }
            end += 1
        }
        var next: Int = end
        while next < cells.count, cells[next].character.isBreakingSpace { next += 1 }
        if next == cells.count { return (end, nil) }
        if cells[next].isNewline { return (end, next + 1) }
        next = (start + 1...next).last { cells[$0].character.canStartLine(after: cells[$0 - 1].character) } ?? next
        return (cells[start..<next].droppingTrailingSpaces.endIndex, next)
    }

    /// One line that stands for all the text from a cell on, with an ellipsis for what is left out.
    private func truncated(from start: Int, to width: Double) -> [Cell] {
        let rest: ArraySlice<Cell> = shaped.cells[start...]
        func fitting(_ cells: some Sequence<Cell>, in room: Double) -> ArraySlice<Cell> {
            var kept: ArraySlice<Cell> = []
            var used: Double = 0
            for cell in cells {
                used += cell.advance
                guard used <= room, !cell.isNewline else { break }
                kept.append(cell)
            }
            return kept.droppingTrailingSpaces
        }
        let share: Double =
            switch shaped.paragraph.settings.truncation {
            case .head: 0
            case .middle: 0.5
            case .tail: 1
            }
        let ellipsis: Cell = shaped.ellipsis(
            like: (share == 0 ? rest.last : fitting(rest, in: width * share).last) ?? rest[start])
        let room: Double = width - ellipsis.advance
        let head: ArraySlice<Cell> = share == 0 ? [] : fitting(rest, in: room * share)
        let tail: ArraySlice<Cell> =
            share == 1 ? [] : fitting(rest.dropFirst(head.count).reversed(), in: room - head.width)
        return Array(head) + [ellipsis] + Array(tail.reversed())
    }
}

extension ArraySlice<ShapedParagraph.Cell> {
    fileprivate var droppingTrailingSpaces: Self {
        self[..<(lastIndex { !$0.character.isBreakingSpace }.map { $0 + 1 } ?? startIndex)]
    }
}

/// The common cases of Unicode's line breaking algorithm (UAX #14).
extension Character {
    fileprivate var isBreakingSpace: Bool {
        if isASCII { return self == " " || self == "\t" }
        return isWhitespace && !isNewline && self != "\u{A0}" && self != "\u{2007}" && self != "\u{202F}"
    }

    fileprivate func canStartLine(after previous: Character) -> Bool {
        if isBreakingSpace { return false }
        if previous.isBreakingSpace || previous == "\u{200B}" { return true }
        if previous == "-" || previous == "/" { return isLetter }
        if isASCII, previous.isASCII { return false }
        if "‐–—".contains(previous) { return true }
        return (isIdeographic || previous.isIdeographic) && !"、。，．：；？！）」』】》ー…,.:;?!)]".contains(self)
            && !"（「『【《([".contains(previous)
    }

    /// Chinese, Japanese, Korean and emoji, which break between characters.
    private var isIdeographic: Bool {
        let scalar: Unicode.Scalar = unicodeScalars[unicodeScalars.startIndex]
        return switch scalar.value {
        case 0x2E80...0xA4CF, 0xAC00...0xD7AF, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x20000...0x3FFFF: true
        default: scalar.properties.isEmojiPresentation
        }
    }
}
