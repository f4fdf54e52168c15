/// A custom appearance for buttons. Whirl still handles the pointer and keys, and fades a hovered button slightly.
@MainActor @preconcurrency
public protocol ButtonStyle {
    /// The type of the styled button, usually inferred from `some View`.
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration
    /// Builds a button's appearance from its label and whether it is pressed.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a `ButtonStyle` is told about a button.
public struct ButtonStyleConfiguration {
    /// A control's label, with its type erased. Several views are set side by side.
    public struct Label: View {
        let content: AnyView

        public var body: some View { HStack { content } }
    }

    /// The button's role, if it was given one.
    public let role: ButtonRole?
    /// The view that the button was given as its label.
    public let label: Label
    /// Whether the pointer is held down on the button.
    public let isPressed: Bool
}

/// A custom appearance for buttons that also decides what triggers them.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
    /// The type of the styled button, usually inferred from `some View`.
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration
    /// Builds a button, which must call `configuration.trigger()` to run the action.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a `PrimitiveButtonStyle` is told about a button.
public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = ButtonStyleConfiguration.Label

    /// The button's role, if it was given one.
    public let role: ButtonRole?
    /// The view that the button was given as its label.
    public let label: Label
    let action: @MainActor () -> Void

    /// Runs the button's action.
    @MainActor @preconcurrency
    public func trigger() { action() }
}

extension View {
    /// Sets the appearance and the behaviour of the buttons inside this view.
    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        environment(style) { $0.controlSettings.buttonStyle = $1 }
    }

    /// Sets the appearance of the buttons inside this view.
    public func buttonStyle(_ style: some ButtonStyle) -> some View { buttonStyle(ButtonStyleAdapter(style: style)) }
}

/// Makes a `ButtonStyle` a primitive style, by adding the standard behaviour.
private struct ButtonStyleAdapter<Style: ButtonStyle>: PrimitiveButtonStyle {
    let style: Style

    func makeBody(configuration: Configuration) -> some View {
        Pressable(action: configuration.action) { controlState in
            StyledLabel(
                style: DynamicPropertyHost(value: style),
                configuration: ButtonStyleConfiguration(
                    role: configuration.role, label: configuration.label, isPressed: controlState.isPressed)
            )
        }
    }

    private struct StyledLabel: View {
        var style: DynamicPropertyHost<Style>
        let configuration: ButtonStyleConfiguration

        var body: some View { style.value.makeBody(configuration: configuration) }
    }
}
