import WhirlSourceIndex

/// The scene's source: a tab for each file, the text, and what can be done with it.
struct CodePanel: View {
    @State var pane: CodePane
    let readouts: Readouts

    var body: some View {
        VStack(spacing: 0) {
            FileTabs(model: pane.model).frame(height: 40)
            PanelRule()
            GeometryReader { proxy in
                if let draft: Draft = pane.model.draft { CodeText(pane: pane, draft: draft, size: proxy.size) }
            }
            Console(readouts: readouts)
            PanelRule()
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
}

private struct FileTabs: View {
    let model: CodeModel

    var body: some View {
        ScrollView(.horizontal) {
            HStack(spacing: 2) { ForEach(model.paths, id: \.self, content: tab) }.padding(.horizontal, 7)
        }
    }

    /// With its folder, if another file has the same name.
    private func name(of path: String) -> String {
        let parts: [Substring] = path.split(separator: "/")
        let isShared: Bool = model.paths.count { $0.split(separator: "/").last == parts.last } > 1
        return parts.suffix(isShared ? 2 : 1).joined(separator: "/")
    }

    private func tab(_ path: String) -> some View {
        let isChosen: Bool = path == model.draft?.document.path
        let hasError: Bool = model.messages.contains { $0.place?.path == path && $0.isError }
        return Pressable(isFocusable: false) {
            model.choose(path)
        } content: { controlState in
            HStack(spacing: 6) {
                Text(verbatim: name(of: path)).font(.system(size: 12, weight: .medium)).fixedSize()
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

/// The last lines that the scene has printed, up to the time on screen.
private struct Console: View {
    let readouts: Readouts

    var body: some View {
        let lines: [Substring] = readouts.printed
        if !lines.isEmpty {
            PanelRule()
            HStack(alignment: .top, spacing: 0) {
                Text("print").font(.system(size: 10)).foregroundStyle(Theme.faint).frame(
                    width: CodePane.origin.x, height: 15)
                VStack(alignment: .leading, spacing: 0) {
                    ForEach(lines.indices, id: \.self) {
                        Text(verbatim: String(lines[$0].prefix(200))).frame(height: 15)
                    }
                }
                .font(.system(size: 11, design: .monospaced)).lineLimit(1).frame(
                    maxWidth: .infinity, alignment: .leading)
            }
            .padding(.trailing, 12).padding(.vertical, 6)
        }
    }
}

/// Reset and Save, while there are values to save.
struct DraftButtons: View {
    let model: CodeModel

    var body: some View {
        if model.changeCount > 0 {
            PanelButton("Reset", action: model.reset)
            PanelButton("Save", isPrimary: true, action: model.saveOwnDrafts)
        }
    }
}

/// Says what a drag would do, and holds Save and Reset, or for a bundled scene Edit a copy.
private struct CodeFooter: View {
    let pane: CodePane

    var body: some View {
        let model: CodeModel = pane.model
        HStack(spacing: 6) {
            if case .search(let text, let position) = model.prompt {
                search(for: text, position: position)
            } else {
                Text(advice).foregroundStyle(Theme.faint).lineLimit(1)
            }
            Spacer(minLength: 0)
            if model.canOpenCopy { PanelButton("Edit a copy", isPrimary: true, action: model.openCopy) }
            if model.isEditable, model.changeCount == 0 { PanelButton("Open in editor", action: model.openEditor) }
            DraftButtons(model: model)
        }
        .font(.system(size: 12)).padding(.leading, 16).padding(.trailing, 9)
    }

    @ViewBuilder
    private func search(for text: String, position: Int) -> some View {
        let count: Int = pane.model.matchingLines.count
        Text("Find").foregroundStyle(Theme.faint).fixedSize()
        TypedText(text: text).layoutPriority(1)
        if !text.isEmpty {
            Text(count == 0 ? "Not in this file" : "\(position + 1) of \(count)").foregroundStyle(Theme.faint)
                .fixedSize()
        }
    }

    private var advice: String {
        let model: CodeModel = pane.model
        guard model.isEditable else { return "In a copy, every number and colour can be dragged" }
        guard let draft: Draft = model.draft else { return "" }
        if case .value = model.prompt { return "Type a value. Return sets it, and Esc cancels" }
        guard let handle: Handle = pane.handle(in: draft) else {
            let count: Int = model.changeCount
            return count == 0 ? "Drag any number or colour" : count == 1 ? "1 value changed" : "\(count) values changed"
        }
        guard case .literal(let index) = handle, case let kind = draft.document.outline.literals[index].kind else {
            return Self.colorAdvice
        }
        if kind == .preset { return "Click to choose another preset" }
        if model.editor?.isLookedUp(literal: index, at: draft.document.path) == false {
            return "This one is compiled when you let go"
        }
        if draft.spellings[index] != nil { return "It was " + draft.document.spelling(ofLiteral: index) }
        return kind == .hexColor || kind == .hexString ? Self.colorAdvice : "Drag sideways, or click to type"
    }

    private static let colorAdvice: String = "Drag sideways for hue, up and down for light"
}
