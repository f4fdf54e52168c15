/// The appearance of a date picker. Only the system's styles are known.
public protocol DatePickerStyle {}

enum DatePickerAppearance {
    case compact, graphical, wheel
}

/// The same as `compact`.
public struct DefaultDatePickerStyle: DatePickerStyle {
    public init() {}
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
    /// The same as `compact`.
    public static var automatic: Self { Self() }
}

/// Buttons that open a calendar and the wheels of a time.
public struct CompactDatePickerStyle: DatePickerStyle {
    public init() {}
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
    /// Buttons that open a calendar and the wheels of a time.
    public static var compact: Self { Self() }
}

/// A calendar.
public struct GraphicalDatePickerStyle: DatePickerStyle {
    public init() {}
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
    /// A calendar.
    public static var graphical: Self { Self() }
}

/// A wheel for each part of the date.
public struct WheelDatePickerStyle: DatePickerStyle {
    public init() {}
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
    /// A wheel for each part of the date.
    public static var wheel: Self { Self() }
}

extension View {
    /// Sets the appearance of the date pickers inside this view.
    public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
        let appearance: DatePickerAppearance =
            switch style {
            case is GraphicalDatePickerStyle: .graphical
            case is WheelDatePickerStyle: .wheel
            default: .compact
            }
        return environment(\.controlSettings.datePickerStyle, appearance)
    }
}
