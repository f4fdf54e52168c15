/// A bar that shows progress or, when it has no value, a spinner.
public struct ProgressView<Label: View>: View {
    private let fraction: Double?
    private let label: Label
    private var valueLabel: AnyView?
    @Environment(\.controlSettings.progressViewStyle) private var style: AnyStyle<ProgressViewStyleConfiguration>?

    /// A bar filled to `value / total`, clamped from 0 to 1, under its label. A nil value gives a spinner.
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0, @ViewBuilder label: () -> Label) {
        fraction = value.map { $0 / total > 0 ? min(Double($0 / total), 1) : 0 }
        self.label = label()
    }

    /// A bar between its label and a description of its value.
    public init<V: BinaryFloatingPoint>(
        value: V?, total: V = 1.0, @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> some View
    ) {
        self.init(value: value, total: total, label: label)
        valueLabel = AnyView(currentValueLabel())
    }

    /// A spinner above its label.
    public init(@ViewBuilder label: () -> Label) {
        self.init(value: Double?.none, label: label)
    }

    public var body: some View {
        let configuration = ProgressViewStyleConfiguration(
            fractionCompleted: fraction, label: label is EmptyView ? nil : .init(content: AnyView(label)),
            currentValueLabel: valueLabel.map(ButtonStyleConfiguration.Label.init))
        if let style {
            style.makeBody(configuration)
        } else {
            DefaultProgressViewStyle().makeBody(configuration: configuration)
        }
    }
}

extension ProgressView where Label == ProgressViewStyleConfiguration.Label? {
    /// The progress view that a style was given, for the style to decorate.
    public init(_ configuration: ProgressViewStyleConfiguration) {
        self.init(value: configuration.fractionCompleted) { configuration.label }
        valueLabel = configuration.currentValueLabel?.content
    }
}

extension ProgressView where Label == EmptyView {
    /// A spinner.
    public init() {
        self.init(value: Double?.none)
    }

    /// A bar filled to `value / total`, or a spinner if the value is nil.
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0) {
        self.init(value: value, total: total) { EmptyView() }
    }
}

extension ProgressView where Label == Text {
    /// A spinner above a title.
    public init(_ title: some StringProtocol) {
        self.init(title, value: Double?.none)
    }

    /// A bar filled to `value / total` under a title, or a spinner if the value is nil.
    public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1.0) {
        self.init(value: value, total: total) { Text(title) }
    }
}
