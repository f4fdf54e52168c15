extension RGBA {
    private static let names: KeyValuePairs<String, Color> = [
        "none": .clear, "clear": .clear, "white": .white, "black": .black, "gray": .gray, "red": .red,
        "orange": .orange,
        "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal, "cyan": .cyan, "blue": .blue,
        "indigo": .indigo,
        "purple": .purple, "pink": .pink, "brown": .brown,
    ]

    /// Parses a SwiftUI colour's name, `none`, or 3, 6 or 8 hexadecimal digits with or without a `#`.
    package init(text: String) throws(UsageError) {
        if let color: Color = Self.names.first(where: { $0.key == text.lowercased() })?.value {
            self = color.value(in: EnvironmentValues())
            return
        }
        var digits = String(text.trimmingPrefix("#"))
        if digits.count == 3 { digits = String(digits.flatMap { [$0, $0] }) }
        if digits.count == 6 { digits += "ff" }
        guard digits.count == 8, digits.allSatisfy(\.isHexDigit), let value = UInt32(digits, radix: 16) else {
            throw text.hasPrefix("#")
                ? UsageError("\(text.debugDescription) is not a colour: give 3, 6 or 8 hexadecimal digits")
                : UsageError(unknown: "colour", text, among: Self.names.map(\.key))
        }
        self.init(hex: value >> 8, alpha: Double(value & 0xFF) / 255)
    }
}
