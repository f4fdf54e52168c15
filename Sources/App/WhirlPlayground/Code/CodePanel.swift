import WhirlSourceIndex

extension View {
    /// Shares the stage's room with the code panel while that is open: side by side, or in a tall window below.
    func beside(_ code: CodeModel) -> some View {
        StageAndCode {
            self
            if code.isOpen { CodePanel(pane: CodePane(model: code)) }
        }
    }
}

private struct StageAndCode: Layout {
    private static let gap: CGFloat = 12

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var frames: [CGRect] = [bounds]
        if subviews.count > 1 {
            let edge: CGRectEdge = bounds.width < 760 && bounds.height > 0.75 * bounds.width ? .maxYEdge : .maxXEdge
            let length: CGFloat = edge == .maxYEdge ? bounds.height / 2 : min(bounds.width * 0.48, 760)
            let (panel, rest): (CGRect, CGRect) = bounds.divided(atDistance: length.rounded(), from: edge)
            frames = [rest.divided(atDistance: Self.gap, from: edge).remainder, panel]
        }
        for (subview, frame) in zip(subviews, frames) {
            subview.place(at: frame.origin, proposal: ProposedViewSize(frame.size))
        }
    }
}

/// The scene's source: a tab for each file, the text, and what can be done with it.
private struct CodePanel: View {
    @State var pane: CodePane

    var body: some View {
        VStack(spacing: 0) {
            FileTabs(model: pane.model).frame(height: 40)
            rule
            GeometryReader { proxy in
                if let draft: Draft = pane.model.draft { CodeText(pane: pane, draft: draft, size: proxy.size) }
            }
            rule
            CodeFooter(pane: pane).frame(height: 44)
        }
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        .background(Theme.sidebar, in: .rect(cornerRadius: 12))
        .clipped()
        .overlay {
            RoundedRectangle(cornerRadius: 12).strokeBorder(Theme.accent.opacity(pane.showsFocus ? 0.7 : 0))
                .allowsHitTesting(false)
        }
    }

    private var rule: some View { Color.white.opacity(0.07).frame(height: 1) }
}

private struct FileTabs: View {
    let model: CodeModel

    var body: some View {
        ScrollView(.horizontal) {
            HStack(spacing: 2) { ForEach(model.paths, id: \.self, content: tab) }.padding(.horizontal, 7)
        }
    }

    private func tab(_ path: String) -> some View {
        let isChosen: Bool = path == model.draft?.document.path
        let hasError: Bool = model.messages.contains { $0.place?.path == path && $0.isError }
        return Pressable(isFocusable: false) {
            model.choose(path)
        } content: { controlState in
            HStack(spacing: 6) {
                Text(URL(filePath: path).lastPathComponent).font(.system(size: 12, weight: .medium))
                if hasError || model.unsaved.contains(where: { $0.document.path == path }) {
                    Circle().fill(hasError ? Theme.error : Theme.mark).frame(width: 6, height: 6)
                }
            }
            .foregroundStyle(isChosen || controlState.isHovered ? Theme.text : Theme.faint)
            .padding(.horizontal, 10).frame(height: 26)
            .background(Color.white.opacity(isChosen ? 0.09 : 0), in: .rect(cornerRadius: 7))
        }
        .scrolledIntoView(when: isChosen)
    }
}

/// Says what a drag would do, and holds Save and Reset, or for a bundled scene Edit a copy.
private struct CodeFooter: View {
    let pane: CodePane

    var body: some View {
        let model: CodeModel = pane.model
        HStack(spacing: 6) {
            Text(advice).foregroundStyle(Theme.faint).lineLimit(1)
            Spacer(minLength: 0)
            if model.canOpenCopy { PanelButton("Edit a copy", isPrimary: true, action: model.openCopy) }
            if model.changeCount > 0 {
                PanelButton("Reset", action: model.reset)
                PanelButton("Save", isPrimary: true) { model.save(model.ownDrafts) }
            }
        }
        .font(.system(size: 12)).padding(.leading, 16).padding(.trailing, 9)
    }

    private var advice: String {
        let model: CodeModel = pane.model
        guard model.isEditable else { return "In a copy, every number and colour can be dragged" }
        guard let draft: Draft = model.draft else { return "" }
        guard let handle: Handle = pane.handle(in: draft) else {
            let count: Int = model.changeCount
            return count == 0 ? "Drag any number or colour" : count == 1 ? "1 value changed" : "\(count) values changed"
        }
        guard case .literal(let index) = handle, case let kind = draft.document.outline.literals[index].kind else {
            return Self.colorAdvice
        }
        if model.editor?.isLookedUp(literal: index, at: draft.document.path) == false {
            return "This one is compiled when you let go"
        }
        if draft.spellings[index] != nil { return "It was " + draft.document.spelling(ofLiteral: index) }
        return kind == .hexColor || kind == .hexString ? Self.colorAdvice : "Drag sideways"
    }

    private static let colorAdvice: String = "Drag sideways for hue, up and down for light"
}
