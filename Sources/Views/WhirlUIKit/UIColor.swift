/// UIKit's colours, for use as `Color(uiColor:)`. The system colours adapt to the colour scheme. It is a class, though
/// a final one, so that scenes can give it convenience initializers.
public final class UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
    let color: Color

    /// The same colour as a `UIColor`.
    public init(_ color: Color) {
        self.color = color
    }

    /// An sRGB colour, with components from 0 to 1.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(red: red, green: green, blue: blue, opacity: alpha)
    }

    /// All components run from 0 to 1, and the hue wraps round.
    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
    }

    /// A grey, from 0 for black to 1 for white.
    public init(white: CGFloat, alpha: CGFloat) {
        color = Color(white: white, opacity: alpha)
    }

    private init(_ light: UInt32, dark: UInt32? = nil) {
        color = Color(light: light, dark: dark ?? light)
    }

    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        color = Color(Color.Resolved(red: red, green: green, blue: blue, opacity: alpha))
    }

    /// Takes the components as sRGB, without conversion.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public static func == (lhs: UIColor, rhs: UIColor) -> Bool { lhs.color == rhs.color }
    public func hash(into hasher: inout Hasher) { hasher.combine(color) }

    public static let red: UIColor = UIColor(0xFF0000)
    public static let green: UIColor = UIColor(0x00FF00)
    public static let blue: UIColor = UIColor(0x0000FF)
    public static let cyan: UIColor = UIColor(0x00FFFF)
    public static let magenta: UIColor = UIColor(0xFF00FF)
    public static let yellow: UIColor = UIColor(0xFFFF00)
    public static let orange: UIColor = UIColor(0xFF8000)
    public static let purple: UIColor = UIColor(0x800080)
    public static let brown: UIColor = UIColor(0x996633)
    public static let black: UIColor = UIColor(0x000000)
    public static let darkGray: UIColor = UIColor(0x555555)
    public static let gray: UIColor = UIColor(0x808080)
    public static let lightGray: UIColor = UIColor(0xAAAAAA)
    public static let white: UIColor = UIColor(0xFFFFFF)
    public static let clear: UIColor = UIColor(Color.clear)
    public static let label: UIColor = UIColor(Color.primary)
    public static let secondaryLabel: UIColor = UIColor(Color.secondary)
    public static let systemRed: UIColor = UIColor(Color.red)
    public static let systemOrange: UIColor = UIColor(Color.orange)
    public static let systemYellow: UIColor = UIColor(Color.yellow)
    public static let systemGreen: UIColor = UIColor(Color.green)
    public static let systemMint: UIColor = UIColor(Color.mint)
    public static let systemTeal: UIColor = UIColor(Color.teal)
    public static let systemCyan: UIColor = UIColor(Color.cyan)
    public static let systemBlue: UIColor = UIColor(Color.blue)
    public static let systemIndigo: UIColor = UIColor(Color.indigo)
    public static let systemPurple: UIColor = UIColor(Color.purple)
    public static let systemPink: UIColor = UIColor(Color.pink)
    public static let systemBrown: UIColor = UIColor(Color.brown)
    public static let systemGray: UIColor = UIColor(Color.gray)
    public static let systemGray2: UIColor = UIColor(0xAEAEB2, dark: 0x636366)
    public static let systemGray3: UIColor = UIColor(0xC7C7CC, dark: 0x48484A)
    public static let systemGray4: UIColor = UIColor(0xD1D1D6, dark: 0x3A3A3C)
    public static let systemGray5: UIColor = UIColor(0xE5E5EA, dark: 0x2C2C2E)
    public static let systemGray6: UIColor = UIColor(0xF2F2F7, dark: 0x1C1C1E)
    public static let systemBackground: UIColor = UIColor(Color.systemBackground)
    public static let separator: UIColor = UIColor(0xC6C6C8, dark: 0x38383A)
    public static let systemFill: UIColor = UIColor(Color(light: 0x787880, dark: 0x787880).opacity(0.2))
    public static let tertiaryLabel: UIColor = UIColor(Color.secondary.opacity(0.5))
    public static let systemGroupedBackground: UIColor = UIColor(0xF2F2F7, dark: 0x000000)
    public static let tertiarySystemBackground: UIColor = UIColor(0xFFFFFF, dark: 0x2C2C2E)
    public static let secondarySystemBackground: UIColor = UIColor(Color.secondarySystemBackground)
    public static let secondarySystemGroupedBackground: UIColor = UIColor(0xFFFFFF, dark: 0x1C1C1E)
    public static let tertiarySystemGroupedBackground: UIColor = UIColor(0xF2F2F7, dark: 0x2C2C2E)
    public static let secondarySystemFill: UIColor = UIColor(0x787880).withAlphaComponent(0.16)
    public static let tertiarySystemFill: UIColor = UIColor(0x767680).withAlphaComponent(0.12)
    public static let quaternarySystemFill: UIColor = UIColor(0x747480).withAlphaComponent(0.08)
    public static let quaternaryLabel: UIColor = UIColor(Color.secondary.opacity(0.3))
    public static let placeholderText: UIColor = tertiaryLabel
    public static let opaqueSeparator: UIColor = separator
    public static let link: UIColor = systemBlue
    public static let tintColor: UIColor = UIColor(Color.accentColor)
    public static let darkText: UIColor = black
    public static let lightText: UIColor = white.withAlphaComponent(0.6)
}

extension Color {
    /// The same colour as a `Color`. A system colour still adapts to the colour scheme.
    public init(_ color: UIColor) {
        self = color.color
    }

    /// The same colour as a `Color`. A system colour still adapts to the colour scheme.
    public init(uiColor: UIColor) {
        self = uiColor.color
    }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What `#colorLiteral` makes.
public typealias _ColorLiteralType = UIColor
