// The values are those of iOS 18.
extension Color {
    public static let red: Color = Color(light: 0xFF3B30, dark: 0xFF453A)
    public static let orange: Color = Color(light: 0xFF9500, dark: 0xFF9F0A)
    public static let yellow: Color = Color(light: 0xFFCC00, dark: 0xFFD60A)
    public static let green: Color = Color(light: 0x34C759, dark: 0x30D158)
    public static let mint: Color = Color(light: 0x00C7BE, dark: 0x63E6E2)
    public static let teal: Color = Color(light: 0x30B0C7, dark: 0x40C8E0)
    public static let cyan: Color = Color(light: 0x32ADE6, dark: 0x64D2FF)
    public static let blue: Color = Color(light: 0x007AFF, dark: 0x0A84FF)
    public static let indigo: Color = Color(light: 0x5856D6, dark: 0x5E5CE6)
    public static let purple: Color = Color(light: 0xAF52DE, dark: 0xBF5AF2)
    public static let pink: Color = Color(light: 0xFF2D55, dark: 0xFF375F)
    public static let brown: Color = Color(light: 0xA2845E, dark: 0xAC8E68)
    public static let gray: Color = Color(light: 0x8E8E93, dark: 0x8E8E93)
    public static let black: Color = Color(light: 0x000000, dark: 0x000000)
    public static let white: Color = Color(light: 0xFFFFFF, dark: 0xFFFFFF)
    public static let clear: Color = Color(rgba: .clear)
    /// The default foreground: black in the light scheme and white in the dark.
    public static let primary: Color = Color(light: 0x000000, dark: 0xFFFFFF)
    /// A translucent grey, for text that matters less.
    public static let secondary: Color = Color(light: 0x3C3C43, dark: 0xEBEBF5).opacity(0.6)

    package static let systemBackground: Color = Color(light: 0xFFFFFF, dark: 0x000000)
    package static let secondarySystemBackground: Color = Color(light: 0xF2F2F7, dark: 0x1C1C1E)

    package init(light: UInt32, dark: UInt32) {
        self.init(light: RGBA(hex: light), dark: RGBA(hex: dark))
    }
}

extension ShapeStyle where Self == Color {
    public static var red: Color { Color.red }
    public static var orange: Color { Color.orange }
    public static var yellow: Color { Color.yellow }
    public static var green: Color { Color.green }
    public static var mint: Color { Color.mint }
    public static var teal: Color { Color.teal }
    public static var cyan: Color { Color.cyan }
    public static var blue: Color { Color.blue }
    public static var indigo: Color { Color.indigo }
    public static var purple: Color { Color.purple }
    public static var pink: Color { Color.pink }
    public static var brown: Color { Color.brown }
    public static var gray: Color { Color.gray }
    public static var black: Color { Color.black }
    public static var white: Color { Color.white }
    public static var clear: Color { Color.clear }
}
