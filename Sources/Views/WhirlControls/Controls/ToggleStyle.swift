/// A custom appearance for toggles that also decides what flips them.
@MainActor @preconcurrency
public protocol ToggleStyle {
    /// The type of the styled toggle, usually inferred from `some View`.
    associatedtype Body: View
    typealias Configuration = ToggleStyleConfiguration
    /// Builds a toggle, which must set `configuration.isOn` itself. A `Toggle` inside it has the default style.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a `ToggleStyle` is told about a toggle.
public struct ToggleStyleConfiguration {
    public typealias Label = ButtonStyleConfiguration.Label

    /// The view that the toggle was given as its label.
    public let label: Label
    /// The toggle's value. Setting it writes to the toggle's binding.
    @Binding public var isOn: Bool
}

/// A label and a switch, as a toggle has by default.
public struct SwitchToggleStyle: ToggleStyle {
    private let tint: Color?

    /// A switch that is green while it is on, unless an enclosing view has a `tint`.
    public init() {
        tint = nil
    }

    /// - Parameter tint: the colour of the switch while it is on.
    public init(tint: Color = .accentColor) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        let toggle = Toggle(isOn: configuration.$isOn) { configuration.label }
        if let tint { toggle.tint(tint) } else { toggle }
    }
}

extension ToggleStyle where Self == SwitchToggleStyle {
    /// A label and a switch.
    public static var `switch`: Self { Self() }
    /// A label and a switch, which is the default.
    public static var automatic: Self { Self() }
}

/// A button that is filled while the toggle is on.
public struct ButtonToggleStyle: ToggleStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        let button = Button(action: { configuration.isOn.toggle() }, label: { configuration.label })
        if configuration.isOn { button.buttonStyle(.borderedProminent) } else { button.buttonStyle(.bordered) }
    }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    /// A button that is filled while the toggle is on.
    public static var button: Self { Self() }
}

extension View {
    /// Sets the appearance and the behaviour of the toggles inside this view.
    public func toggleStyle(_ style: some ToggleStyle) -> some View {
        controlStyle(style, for: \.controlSettings.toggleStyle) { $0.makeBody(configuration: $1) }
    }
}
