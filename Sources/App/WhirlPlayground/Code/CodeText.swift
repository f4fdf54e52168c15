import WhirlSourceIndex

/// The rows of a file that are in sight, and the preview of what is being dragged.
struct CodeText: View {
    let pane: CodePane
    let draft: Draft
    let size: CGSize

    var body: some View {
        let layout: CodeLayout = pane.layout(of: draft, width: size.width)
        let offset: CGFloat = pane.offset(in: layout, height: size.height)
        let handle: Handle? = pane.handle(in: draft)
        let first = Int(max(0, offset - CodePane.origin.y) / CodePane.cell.height)
        let visible: Range<Int> = (first..<first + Int(size.height / CodePane.cell.height) + 2).clamped(
            to: layout.rows.indices)
        Viewport(
            draw: { frame in
                pane.frame = frame
                return []
            }, receive: pane.receive
        )
        .overlay(alignment: .topLeading) {
            ZStack(alignment: .topLeading) {
                ForEach(visible, id: \.self) { index in
                    let row: CodeLayout.Row = layout.rows[index]
                    CodeRow(
                        row: row, width: size.width, isEditable: pane.model.isEditable,
                        handle: row.runs.contains { $0.handle == handle } ? handle : nil,
                        isDragging: pane.drag != nil && row.runs.contains { $0.handle == handle },
                        isLit: pane.model.litLines.contains(SourceLine(path: draft.document.path, number: row.line)),
                        matches: row.columns(matching: pane.model.query)
                    )
                    .offset(y: top(of: index) - offset)
                }
                ScrollBar(scroller: pane.scroller, length: CodePane.height(of: layout), size: size)
                if let handle, pane.drag != nil || !pane.model.isEditable,
                    let preview = HandlePreview(handle, in: draft),
                    let place: (row: Int, column: Int) = layout.position(of: handle)
                {
                    preview.offset(corner(of: preview.size, beside: place, offset: offset))
                }
            }
            .allowsHitTesting(false)
        }
        .overlay(alignment: .topLeading) { prompt(in: layout, offset: offset) }
        .clipped()
        .onChange(of: draft.document.path, initial: true) {
            pane.reveal(in: layout, height: size.height, isAnotherFile: true)
        }
        .onChange(of: pane.model.target) { pane.reveal(in: layout, height: size.height, isAnotherFile: false) }
    }

    private func top(of row: Int) -> CGFloat { CodePane.origin.y + CGFloat(row) * CodePane.cell.height }

    @ViewBuilder
    private func prompt(in layout: CodeLayout, offset: CGFloat) -> some View {
        switch pane.model.prompt {
        case .value(let index, let text, let isFresh):
            if let (row, column) = layout.position(of: .literal(index)) {
                TypedText(text: text, isSelected: isFresh).fixedSize().allowsHitTesting(false)
                    .offset(x: min(left(of: column) - 4, size.width - 60).rounded(), y: top(of: row) - offset - 1)
            }
        case .presets(let index):
            if let place: (row: Int, column: Int) = layout.position(of: .literal(index)) {
                PresetMenu(
                    names: draft.document.outline.literals[index].presets, chosen: Int(draft.value(ofLiteral: index))
                ) {
                    pane.model.set(literal: index, to: Double($0))
                }
                .onGeometryChange(for: CGRect.self) {
                    $0.frame(in: .global)
                } action: {
                    pane.model.menuFrame = $0
                }
                .offset(corner(of: PresetMenu.size, beside: place, offset: offset))
            }
        case .search, nil: EmptyView()
        }
    }

    private func left(of column: Int) -> CGFloat { CodePane.origin.x + CGFloat(column) * CodePane.cell.width }

    /// Where something floats: below a place in the code, or above it near the foot of the panel.
    private func corner(of floating: CGSize, beside place: (row: Int, column: Int), offset: CGFloat) -> CGSize {
        let top: CGFloat = top(of: place.row) - offset
        let below: CGFloat = top + CodePane.cell.height + 6
        return CGSize(
            width: max(8, min(left(of: place.column) - floating.width / 2, size.width - floating.width - 14)).rounded(),
            height: below + floating.height < size.height ? below : max(0, top - floating.height - 6))
    }
}

private struct CodeRow: View, Equatable {
    let row: CodeLayout.Row
    let width: CGFloat
    let isEditable: Bool
    let handle: Handle?
    let isDragging: Bool
    let isLit: Bool
    /// The columns of what is being found.
    let matches: [Range<Int>]

    var body: some View {
        let tint: Color? = row.message.map { $0.isError ? Theme.error : Theme.mark }
        ZStack(alignment: .leading) {
            if let tint { tint.opacity(row.isMessage ? 0.17 : 0.09) }
            if isLit {
                Theme.accent.opacity(0.24)
                Theme.accent.frame(width: 3)
            }
            ForEach(matches, id: \.self) { columns in
                Theme.mark.opacity(0.35).frame(width: CGFloat(columns.count) * CodePane.cell.width)
                    .offset(x: CodePane.origin.x + CGFloat(columns.lowerBound) * CodePane.cell.width)
            }
            if row.startsLine {
                Text("\(row.line)").font(.system(size: 10.5, design: .monospaced)).foregroundStyle(
                    tint ?? Theme.faint.opacity(0.55)
                )
                .fixedSize().frame(width: CodePane.origin.x - 12, alignment: .trailing)
            }
            ForEach(row.runs.indices, id: \.self) { index in
                run(row.runs[index], tint: row.isMessage ? tint : nil)
                    .offset(x: (CodePane.origin.x + CGFloat(row.runs[index].column) * CodePane.cell.width).rounded())
            }
        }
        .font(.system(size: CodePane.fontSize, design: .monospaced))
        .frame(width: width, height: CodePane.cell.height, alignment: .leading)
    }

    @ViewBuilder
    private func run(_ run: CodeLayout.Run, tint: Color?) -> some View {
        let isHot: Bool = isEditable && run.handle != nil && run.handle == handle
        if let swatch: RGBA = run.swatch {
            RoundedRectangle(cornerRadius: 3).fill(Color(rgba: swatch)).strokeBorder(.white.opacity(isHot ? 1 : 0.25))
                .frame(width: 11, height: 11).padding(.leading, 1)
        } else if isEditable, run.handle != nil {
            let color: Color = run.isChanged ? Theme.mark : run.style.color
            Text(verbatim: run.text).fixedSize().foregroundStyle(isHot && isDragging ? Theme.sidebar : color)
                .background {
                    RoundedRectangle(cornerRadius: 4).fill(
                        color.opacity(isHot && isDragging ? 1 : isHot ? 0.3 : run.isChanged ? 0.2 : 0.11)
                    )
                    .padding(.horizontal, -1.5)
                }
        } else {
            Text(verbatim: run.text).fixedSize().foregroundStyle(tint ?? run.style.color)
        }
    }
}

extension SourceOutline.Style {
    fileprivate var color: Color {
        let hex: UInt32 =
            switch self {
            case .plain: 0xDCDEEA
            case .keyword: 0xFF7EB6
            case .type: 0xB9A8FF
            case .function: 0x82B8FF
            case .label: 0xA4A8BE
            case .number: 0x6EE7C8
            case .string: 0xFFA58A
            case .comment: 0x7B7F96
            }
        return Color(rgba: RGBA(hex: hex))
    }
}
