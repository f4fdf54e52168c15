/// The appearance of a picker. Only the system's styles are known.
public protocol PickerStyle {}

enum PickerAppearance {
    case segmented, menu, wheel, inline
}

/// A menu on a device, and otherwise segments.
public struct DefaultPickerStyle: PickerStyle {
    public init() {}
}

extension PickerStyle where Self == DefaultPickerStyle {
    /// A menu on a device, and otherwise segments.
    public static var automatic: Self { Self() }
}

/// Choices side by side, with the selected one highlighted.
public struct SegmentedPickerStyle: PickerStyle {
    public init() {}
}

extension PickerStyle where Self == SegmentedPickerStyle {
    /// Choices side by side, with the selected one highlighted.
    public static var segmented: Self { Self() }
}

/// The same as the segmented style.
public struct PalettePickerStyle: PickerStyle {
    public init() {}
}

extension PickerStyle where Self == PalettePickerStyle {
    /// The same as the segmented style.
    public static var palette: Self { Self() }
}

/// A button that shows the selected choice, and opens a menu of them all.
public struct MenuPickerStyle: PickerStyle {
    public init() {}
}

extension PickerStyle where Self == MenuPickerStyle {
    /// A button that shows the selected choice, and opens a menu of them all.
    public static var menu: Self { Self() }
}

/// A drum of choices that scrolls.
public struct WheelPickerStyle: PickerStyle {
    public init() {}
}

extension PickerStyle where Self == WheelPickerStyle {
    /// A drum of choices that scrolls.
    public static var wheel: Self { Self() }
}

/// A row for each choice in a list or a menu, and elsewhere a wheel.
public struct InlinePickerStyle: PickerStyle {
    public init() {}
}

extension PickerStyle where Self == InlinePickerStyle {
    /// A row for each choice in a list or a menu, and elsewhere a wheel.
    public static var inline: Self { Self() }
}

extension View {
    /// Sets the appearance of the pickers inside this view.
    public func pickerStyle(_ style: some PickerStyle) -> some View {
        let appearance: PickerAppearance? =
            switch style {
            case is SegmentedPickerStyle, is PalettePickerStyle: .segmented
            case is MenuPickerStyle: .menu
            case is WheelPickerStyle: .wheel
            case is InlinePickerStyle: .inline
            default: nil
            }
        return environment(\.controlSettings.pickerStyle, appearance)
    }
}
