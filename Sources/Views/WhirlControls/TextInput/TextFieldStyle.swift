/// The appearance of a text field. As in SwiftUI, a style of your own implements `_body`.
@MainActor @preconcurrency
public protocol TextFieldStyle {
    associatedtype _Body: View
    typealias _Label = ButtonStyleConfiguration.Label
    @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

/// The text alone, which is the default.
public struct PlainTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

/// The same as the plain style.
public struct DefaultTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

/// The text in a rounded box with a hairline.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        var padded: TextField<_Label> = configuration
        padded.field.insets = EdgeInsets(top: 7, leading: 7, bottom: 7, trailing: 7)
        return padded.background {
            RoundedRectangle(cornerRadius: 5).fill(Color.systemBackground).strokeBorder(
                Color.primary.opacity(0.2), lineWidth: 0.5)
        }
    }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
    public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var roundedBorder: Self { Self() }
}

extension View {
    /// Sets the appearance of the text fields inside this view.
    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        controlStyle(style, for: \.controlSettings.textFieldStyle) { $0._body(configuration: $1) }
    }
}
