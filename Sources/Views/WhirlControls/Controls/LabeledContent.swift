@_spi(Engine) import WhirlEngine

/// A label at one end of a row, and a value at the other.
public struct LabeledContent<Label: View, Content: View>: View {
    private let label: Label
    private let content: Content

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.label = label()
        self.content = content()
    }

    public var body: some View {
        HStack {
            label.wrapped(by: NameModifier())
            Spacer()
            content.foregroundStyle(.secondary)
        }
        .wrapped(by: CaptionModifier())
    }
}

extension LabeledContent where Label == Text {
    /// A row labelled with text.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content, label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(verbatim: title), content: content)
    }
}

extension LabeledContent where Label == Text, Content == Text {
    /// A row whose label and value are both text.
    public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) {
        self.init(titleKey) { Text(value) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, value: some StringProtocol) {
        self.init(LocalizedStringKey(verbatim: title), value: value)
    }

    /// A row whose value is shown in a Foundation format style.
    public init<Format: FormatStyle>(_ titleKey: LocalizedStringKey, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String {
        self.init(titleKey, value: format.format(value))
    }

    @_disfavoredOverload
    public init<Format: FormatStyle>(_ title: some StringProtocol, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String {
        self.init(LocalizedStringKey(verbatim: title), value: value, format: format)
    }
}

private struct CaptionModifier: ElementModifier {
    func update(_ element: CaptionElement, in context: UpdateContext) {}
}

/// Lets a script name the controls in a row by the row's label. A control with no label of its own takes that one.
private final class CaptionElement: WrapperElement, DefaultWrapper {
    override func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        let start: Int = nodes.count
        child.appendAccessibilityNodes(to: &nodes)
        let caption: String = child.children.filter { $0 is NameElement }.flatMap(\.words).joined(separator: " ")
        for index in start..<nodes.count where nodes[index].takesInput && nodes[index].element.caption == nil {
            nodes[index].element.caption = caption
            if nodes[index].element.label.isEmpty { nodes[index].element.label = caption }
        }
    }
}
