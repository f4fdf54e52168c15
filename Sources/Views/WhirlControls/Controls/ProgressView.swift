/// A bar that shows progress or, when it has no value, a spinner.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let configuration: ProgressViewStyleConfiguration
    @Environment(\.controlSettings.progressViewStyle) private var style: AnyStyle<ProgressViewStyleConfiguration>?

    /// A bar filled to `value / total`, clamped from 0 to 1, between its label and a description of its value. A nil
    /// value gives a spinner.
    public init<V: BinaryFloatingPoint>(
        value: V?, total: V = 1.0, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        configuration = ProgressViewStyleConfiguration(
            fractionCompleted: value.map { $0 / total > 0 ? min(Double($0 / total), 1) : 0 },
            label: Label.self == EmptyView.self ? nil : .init(content: AnyView(label())),
            currentValueLabel: CurrentValueLabel.self == EmptyView.self
                ? nil : .init(content: AnyView(currentValueLabel())))
    }

    /// The progress view that a style was given, for the style to decorate.
    public init(_ configuration: ProgressViewStyleConfiguration)
    where
        Label == ProgressViewStyleConfiguration.Label,
        CurrentValueLabel == ProgressViewStyleConfiguration.CurrentValueLabel
    {
        self.configuration = configuration
    }

    public var body: some View {
        if let style {
            style.makeBody(configuration)
        } else {
            DefaultProgressViewStyle().makeBody(configuration: configuration)
        }
    }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    /// A bar filled to `value / total` under its label, or a spinner if the value is nil.
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label, currentValueLabel: { EmptyView() })
    }

    /// A spinner above its label.
    public init(@ViewBuilder label: () -> Label) {
        self.init(value: Double?.none, label: label)
    }
}

extension ProgressView where Label == EmptyView, CurrentValueLabel == EmptyView {
    /// A spinner.
    public init() {
        self.init(value: Double?.none)
    }

    /// A bar filled to `value / total`, or a spinner if the value is nil.
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0) {
        self.init(value: value, total: total) { EmptyView() }
    }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
    /// A spinner above a title.
    public init(_ titleKey: LocalizedStringKey) {
        self.init(titleKey, value: Double?.none)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol) {
        self.init(LocalizedStringKey(verbatim: title))
    }

    /// A bar filled to `value / total` under a title, or a spinner if the value is nil.
    public init<V: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: V?, total: V = 1.0) {
        self.init(value: value, total: total) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1.0) {
        self.init(LocalizedStringKey(verbatim: title), value: value, total: total)
    }
}
