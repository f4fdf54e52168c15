@_spi(Engine) import WhirlEngine

/// Rows whose cells line up in columns. A view outside any `GridRow` spans them all.
public struct Grid<Content: View>: View {
    private let container: ContainerView<GridLayout, Content>

    /// `alignment` places each view in its cell. A spacing that is nil is 8 points.
    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        let gap = CGSize(
            width: horizontalSpacing ?? StackLayout.defaultSpacing,
            height: verticalSpacing ?? StackLayout.defaultSpacing)
        container = ContainerView(layout: GridLayout(alignment: alignment, gap: gap), content: content())
    }

    public var body: some View { container }
}

/// One row of a `Grid`, with a cell for each of its views.
public struct GridRow<Content: View>: View {
    private let content: Content
    @Namespace private var identity: Namespace.ID

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { content.wrapped(by: TagModifier(tag: identity)) }
}

extension View {
    /// Makes a cell of a `Grid` span several columns.
    public func gridCellColumns(_ count: Int) -> some View {
        layoutValue(key: SpanKey.self, value: max(1, min(count, 10_000)))
    }

    /// Puts a point of the view on the same point of its cell.
    public func gridCellAnchor(_ anchor: UnitPoint) -> some View { layoutValue(key: AnchorKey.self, value: anchor) }

    /// Aligns every cell of the view's column.
    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        layoutValue(key: ColumnAlignmentKey.self, value: guide)
    }

    /// Keeps a flexible view from making its column wider or its row taller.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
        layoutValue(key: UnsizedAxesKey.self, value: axes)
    }
}

private enum SpanKey: LayoutValueKey {
    static var defaultValue: Int { 1 }
}

private enum AnchorKey: LayoutValueKey {
    static var defaultValue: UnitPoint? { nil }
}

private enum ColumnAlignmentKey: LayoutValueKey {
    static var defaultValue: HorizontalAlignment? { nil }
}

private enum UnsizedAxesKey: LayoutValueKey {
    static var defaultValue: Axis.Set { [] }
}

/// Sizes the columns and rows of a `Grid` during layout. The children arrive as a flat list, in which the cells of one
/// `GridRow` carry the same tag.
private struct GridLayout: ContainerLayout {
    /// The column is nil for a view that spans the grid.
    private typealias Cell = (element: Element, row: Int, column: Int?, span: Int)

    let alignment: Alignment
    let gap: CGSize

    var axis: Axis? { .vertical }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        frames(of: children, in: proposal).reduce(.zero) {
            CGSize(width: max($0.width, $1.maxX), height: max($0.height, $1.maxY))
        }
    }

    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        var guides: [Int?: HorizontalAlignment] = [:]
        let cells: [Cell] = cells(of: children)
        for cell in cells {
            guides[cell.column] = guides[cell.column] ?? cell.element[ColumnAlignmentKey.self]
        }
        for (cell, rect) in zip(cells, frames(of: children, in: proposal)) {
            let bounds: CGRect = rect.offsetBy(dx: frame.minX, dy: frame.minY)
            let offer = ProposedViewSize(rect.size)
            let size: CGSize = cell.element.size(for: offer)
            var placed: CGRect = Alignment(
                horizontal: guides[cell.column] ?? alignment.horizontal, vertical: alignment.vertical
            ).rect(of: size, in: bounds)
            if let anchor: UnitPoint = cell.element[AnchorKey.self] {
                placed.origin = CGPoint(
                    x: bounds.minX + (bounds.width - size.width) * anchor.x,
                    y: bounds.minY + (bounds.height - size.height) * anchor.y)
            }
            cell.element.place(in: placed, proposal: offer, context: context)
        }
    }

    private func cells(of children: [Element]) -> [Cell] {
        var cells: [Cell] = []
        var lastRow: AnyHashable?
        for child in children {
            let row: AnyHashable? = sequence(first: child) { ($0 as? WrapperElement)?.child }.lazy
                .compactMap { ($0 as? TagElement)?.tag }.first { $0.base is Namespace.ID }
            let span: Int = child[SpanKey.self]
            if let last: Cell = cells.last, let column: Int = last.column, row == lastRow {
                cells.append((child, last.row, column + last.span, span))
            } else {
                cells.append((child, (cells.last?.row ?? -1) + 1, row == nil ? nil : 0, span))
            }
            lastRow = row
        }
        return cells
    }

    private func frames(of children: [Element], in proposal: ProposedViewSize) -> [CGRect] {
        let cells: [Cell] = cells(of: children)
        var columns: [Int: [Cell]] = [:]
        for cell in cells {
            for column in cell.column.map({ $0..<$0 + cell.span }) ?? 0..<0 {
                columns[column, default: []].append(cell)
            }
        }
        let widths: [CGFloat] = lengths(of: columns, along: .horizontal, in: proposal)
        let heights: [CGFloat] = lengths(of: Dictionary(grouping: cells, by: \.row), along: .vertical, in: proposal)
        let lefts: [CGFloat] = widths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gap.width) }
        let tops: [CGFloat] = heights.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gap.height) }
        return cells.map { cell in
            let span: CGFloat =
                cell.column.map { lefts[$0 + cell.span] - lefts[$0] - gap.width }
                ?? max(
                    lefts[widths.count] - gap.width,
                    isSized(cell, along: .horizontal) ? cell.element.size(for: proposal).width : 0)
            return CGRect(x: lefts[cell.column ?? 0], y: tops[cell.row], width: span, height: heights[cell.row])
        }
    }

    private func isSized(_ cell: Cell, along axis: Axis) -> Bool {
        !cell.element[UnsizedAxesKey.self].contains(
            axis == .horizontal ? .horizontal : .vertical)
    }

    /// The widths of the columns or the heights of the rows. Much as in a stack, each is offered an equal share of the
    /// space that is left, in order of their largest sizes, smallest first.
    private func lengths(of lines: [Int: [Cell]], along axis: Axis, in proposal: ProposedViewSize) -> [CGFloat] {
        func length(of line: Int, offered: CGFloat?) -> CGFloat {
            let lengths: [CGFloat]? = lines[line]?.filter { isSized($0, along: axis) }.map { cell in
                // A cell that spans columns asks an equal share of each.
                let span: CGFloat = axis == .horizontal ? CGFloat(cell.span) : 1
                var offer: ProposedViewSize = .infinity
                offer[axis] = offered.map { $0 * span + gap[axis] * (span - 1) }
                return (cell.element.size(for: offer)[axis] - gap[axis] * (span - 1)) / span
            }
            return max(0, lengths?.max() ?? 0)
        }
        var lengths: [CGFloat] = (0..<lines.count).map {
            length(of: $0, offered: proposal[axis].map { _ in .infinity })
        }
        guard let offered: CGFloat = proposal[axis], offered.isFinite else { return lengths }
        var room: CGFloat = offered - gap[axis] * CGFloat(lines.count - 1)
        for (turn, line) in lengths.indices.sorted(by: { lengths[$0] < lengths[$1] }).enumerated() {
            lengths[line] = length(of: line, offered: max(0, room / CGFloat(lines.count - turn)))
            room -= lengths[line]
        }
        return lengths
    }
}
