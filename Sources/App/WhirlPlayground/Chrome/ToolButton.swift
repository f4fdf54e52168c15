/// A button for a command, with a tooltip that gives the command's title and key.
struct ToolButton<Label: View>: View {
    private let command: PlaygroundCommand
    private let model: PlaygroundModel
    private let isOn: Bool
    private let isInHeader: Bool
    /// The edge of the button that the tip lines up with.
    private let tipEdge: Alignment
    private let label: Label

    init(
        _ command: PlaygroundCommand, model: PlaygroundModel, isOn: Bool = false, isInHeader: Bool = true,
        tipEdge: Alignment = .trailing,
        @ViewBuilder label: () -> Label
    ) {
        self.command = command
        self.model = model
        self.isOn = isOn
        self.isInHeader = isInHeader
        self.tipEdge = tipEdge
        self.label = label()
    }

    var body: some View {
        Pressable {
            model.perform(command)
        } content: { controlState in
            let highlight = Color.white.opacity(controlState.isPressed ? 0.16 : controlState.isHovered ? 0.09 : 0)
            label.frame(minWidth: 32).frame(height: 30)
                .foregroundStyle(isOn || controlState.isHovered ? .white : Theme.text.opacity(0.8))
                .background(isOn ? Theme.accent : highlight, in: .rect(cornerRadius: 8))
                .overlay(alignment: tipEdge) {
                    if controlState.isHovered, !isOn { tip.offset(y: isInHeader ? 36 : -36) }
                }
        }
    }

    private var tip: some View {
        HStack {
            Text(command.title).font(.system(size: 12))
            KeyCap(name: command.keyName)
        }
        .padding(.leading, 10).padding(5).panel(cornerRadius: 8).fixedSize().allowsHitTesting(false)
    }
}
