import WhirlSourceIndex

/// Asks whether to save the dragged values before the window closes.
struct ClosingPanel: View {
    private struct Change: Hashable {
        let place: String
        let old: String
        let new: String
    }

    private static let rowLimit: Int = 6

    let model: PlaygroundModel
    let failure: String?

    var body: some View {
        let changes: [Change] = model.code.unsaved.flatMap { draft in
            zip(draft.settings, draft.spellings.keys.sorted()).map {
                Change(
                    place: "\(draft.document.name):\($0.line)", old: draft.document.spelling(ofLiteral: $1),
                    new: $0.spelling)
            }
        }
        ZStack {
            Color.black.opacity(0.55)
            VStack(alignment: .leading, spacing: 14) {
                Text(changes.count == 1 ? "Save the value that you dragged?" : "Save the values that you dragged?")
                    .font(.system(size: 16, weight: .semibold))
                list(changes)
                if let failure { Text(failure).font(.system(size: 12)).foregroundStyle(Theme.error) }
                HStack(spacing: 8) {
                    PanelButton("Don’t Save") { model.closing = .yes }
                    Spacer(minLength: 0)
                    PanelButton("Cancel") { model.closing = .no }
                    PanelButton("Save", isPrimary: true, action: model.saveAndClose)
                }
            }
            .padding(20).frame(maxWidth: 400).panel(cornerRadius: 16).padding(8)
        }
    }

    private func list(_ changes: [Change]) -> some View {
        VStack(alignment: .leading, spacing: 6) {
            ForEach(changes.indices.prefix(Self.rowLimit), id: \.self) { index in
                HStack(spacing: 7) {
                    Text(changes[index].place).foregroundStyle(Theme.faint).truncationMode(.middle)
                    Spacer(minLength: 8)
                    Text(changes[index].old + " →").foregroundStyle(Theme.faint).layoutPriority(1)
                    Text(changes[index].new).foregroundStyle(Theme.mark).layoutPriority(2)
                }
            }
            if changes.count > Self.rowLimit {
                Text("and \(changes.count - Self.rowLimit) more").foregroundStyle(Theme.faint)
            }
        }
        .font(.system(size: 12, design: .monospaced)).lineLimit(1).padding(12)
        .background(Theme.sidebar, in: .rect(cornerRadius: 9))
    }
}
