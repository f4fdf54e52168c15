/// A button with a title, for a panel of the chrome.
struct PanelButton: View {
    private let title: String
    private let isPrimary: Bool
    private let action: () -> Void

    init(_ title: String, isPrimary: Bool = false, action: @escaping () -> Void) {
        self.title = title
        self.isPrimary = isPrimary
        self.action = action
    }

    var body: some View {
        Pressable(isFocusable: false, action: action) { controlState in
            Text(title).font(.system(size: 12, weight: .medium)).fixedSize().foregroundStyle(.white)
                .padding(.horizontal, 12).frame(height: 26)
                .background(Color.white.opacity(controlState.isHovered ? 0.12 : 0), in: .rect(cornerRadius: 7))
                .background(isPrimary ? Theme.accent : Color.white.opacity(0.09), in: .rect(cornerRadius: 7))
        }
    }
}
