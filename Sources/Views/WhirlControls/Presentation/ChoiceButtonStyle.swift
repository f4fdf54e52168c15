/// The look of a button in a menu, a dialog or a row's swipe actions, which the button closes after its action.
struct ChoiceButtonStyle: PrimitiveButtonStyle {
    private let context: ControlContext
    @Environment(\.controlSettings.close) private var close: DismissAction
    @Environment(\.customTint) private var tint: Color?
    @Environment(\.isEnabled) private var isEnabled: Bool

    /// Nil for a context in which buttons keep their own style.
    init?(for context: ControlContext) {
        guard [.menu, .alert, .actionSheet, .swipeActions].contains(context) else { return nil }
        self.context = context
    }

    func makeBody(configuration: Configuration) -> some View {
        let isDestructive: Bool = configuration.role == .destructive
        Pressable {
            configuration.action()
            close()
        } content: { controlState in
            if context == .swipeActions {
                configuration.label.font(.subheadline).lineLimit(1).fixedSize().foregroundColor(.white)
                    .frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity)
                    .background(tint ?? (isDestructive ? .red : .gray), in: Rectangle()).clipped()
            } else {
                ChoiceRow(context: context, controlState: controlState, label: configuration.label)
                    .fontWeight(configuration.role == .cancel && context != .menu ? .semibold : nil)
                    .foregroundColor(
                        !isEnabled ? .disabledLabel : isDestructive ? .red : context == .menu ? .primary : .accentColor)
            }
        }
    }
}

/// A row of a menu or a dialog, under a hairline. The panel clips away that of its first row.
struct ChoiceRow<Label: View>: View {
    let context: ControlContext
    let controlState: ControlState
    let label: Label
    @Environment(\.pixelLength) private var hairline: CGFloat

    var body: some View {
        label.font(context == .actionSheet ? .title3 : .body).padding(.horizontal, context == .menu ? 16 : 8).padding(
            .vertical, 10
        )
        .frame(
            maxWidth: .infinity, minHeight: context == .actionSheet ? 57 : 44,
            alignment: context == .menu ? .leading : .center
        )
        .background(
            Color.buttonFill.opacity(controlState.isPressed ? 1.6 : controlState.isHovered ? 0.8 : 0), in: Rectangle()
        )
        .overlay(alignment: .top) { Divider().offset(y: -hairline) }
    }
}
