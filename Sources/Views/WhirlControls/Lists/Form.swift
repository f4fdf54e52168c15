/// A list of controls.
public struct Form<Content: View>: View {
    private let content: Content

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { List { content } }
}

/// The appearance of a form.
public enum FormStyle: Sendable {
    case automatic, grouped
}

extension View {
    /// Sets the appearance of the forms, and so also of the lists, inside this view.
    public func formStyle(_ style: FormStyle) -> some View {
        environment(\.list.style, style == .grouped ? InsetGroupedListStyle.self : DefaultListStyle.self)
    }
}
