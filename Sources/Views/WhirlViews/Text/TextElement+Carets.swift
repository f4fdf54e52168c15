@_spi(Engine) import WhirlEngine

extension TextElement {
    /// Where a caret stands before each character and after the last, from the text's top left corner. Each has the
    /// height of its line, and no width. Characters are taken to run from left to right.
    package func carets(for proposal: ProposedViewSize) -> [CGRect] {
        let broken: BrokenLines = typesetter.lines(for: proposal)
        let cells: [BrokenLines.Cell] = broken.shaped.cells
        let ends: [Int] = broken.lines.dropFirst().map(\.cells.startIndex) + [cells.count + 1]
        var carets: [CGRect] = []
        for (end, (line, placed)) in zip(ends, zip(broken.lines, typesetter.layout(for: proposal).lines)) {
            var x: Double = placed.origin.x
            while carets.count < end {
                let advance: Double = line.cells.indices.contains(carets.count) ? line.cells[carets.count].advance : 0
                carets.append(
                    CGRect(x: x, y: line.baseline - line.metrics.ascent, width: 0, height: line.metrics.height))
                x += advance
            }
        }
        return carets
    }
}
