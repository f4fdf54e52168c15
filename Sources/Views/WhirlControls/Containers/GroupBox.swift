/// Views on a rounded grey background, under an optional headline.
public struct GroupBox<Label: View, Content: View>: View {
    private let label: Label
    private let content: Content

    public init(label: Label = EmptyView(), @ViewBuilder content: () -> Content) {
        self.label = label
        self.content = content()
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(label: label(), content: content)
    }

    /// A box with the title as its headline.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(label: Text(titleKey), content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
        self.init(LocalizedStringKey(verbatim: title), content: content)
    }

    public var body: some View {
        VStack {
            label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
            content
        }
        .padding().background(Color.secondarySystemBackground, in: .rect(cornerRadius: 8))
    }
}
