extension Text {
    /// The case that `textCase(_:)` converts text to.
    public enum Case: Sendable {
        case uppercase, lowercase
    }

    /// The size of text relative to its font.
    public struct Scale: Hashable, Sendable {
        let factor: Double

        public static let `default`: Scale = Scale(factor: 1)
        /// Four fifths of the font's size, on a line of the full height.
        public static let secondary: Scale = Scale(factor: 0.8)
    }

    /// The look of an underline or a strikethrough.
    public struct LineStyle: Hashable, Sendable {
        /// How a line is broken up.
        public struct Pattern: Hashable, Sendable {
            /// Alternate lengths of line and gap, in multiples of the line's thickness.
            let dashes: [Double]

            public static let solid: Pattern = Pattern(dashes: [])
            public static let dot: Pattern = Pattern(dashes: [3, 3])
            public static let dash: Pattern = Pattern(dashes: [10, 5])
            public static let dashDot: Pattern = Pattern(dashes: [10, 3, 3, 3])
            public static let dashDotDot: Pattern = Pattern(dashes: [10, 3, 3, 3, 3, 3])
        }

        let pattern: Pattern
        let color: Color?

        /// A solid line in the text's own style.
        public static let single: LineStyle = LineStyle()

        /// - Parameter color: Nil means the text's own style.
        public init(pattern: Pattern = .solid, color: Color? = nil) {
            self.pattern = pattern
            self.color = color
        }
    }

    /// Sets the font. Nil leaves it to the enclosing views.
    public func font(_ font: Font?) -> Text { defaulting(\.style.font, to: font) }

    /// Overrides the font's weight.
    public func fontWeight(_ weight: Font.Weight?) -> Text { defaulting(\.style.weight, to: weight) }

    /// Overrides the font's design.
    public func fontDesign(_ design: Font.Design?) -> Text { defaulting(\.style.design, to: design) }

    /// Overrides the font's width.
    public func fontWidth(_ width: Font.Width?) -> Text { defaulting(\.style.width, to: width) }

    /// Sets the weight to bold. False does nothing.
    public func bold(_ isActive: Bool = true) -> Text { fontWeight(isActive ? .bold : nil) }

    /// Turns italics on or off.
    public func italic(_ isActive: Bool = true) -> Text { defaulting(\.style.isItalic, to: isActive) }

    /// Sets the design to monospaced. False does nothing.
    public func monospaced(_ isActive: Bool = true) -> Text { fontDesign(isActive ? .monospaced : nil) }

    /// Makes every digit as wide as a zero, so that a changing number does not jitter.
    public func monospacedDigit() -> Text { defaulting(\.style.hasMonospacedDigits, to: true) }

    /// Sets the size of the text relative to its font.
    public func textScale(_ scale: Scale, isEnabled: Bool = true) -> Text {
        defaulting(\.style.scale, to: isEnabled ? scale : nil)
    }

    /// Paints the text in a colour. Nil leaves it to the enclosing views.
    public func foregroundColor(_ color: Color?) -> Text { defaulting(\.foreground, to: color.map(Foreground.init)) }

    /// Paints the text with a style. A gradient spans the bounds of the whole paragraph.
    public func foregroundStyle(_ style: some ShapeStyle) -> Text {
        defaulting(\.foreground, to: Foreground(style: style))
    }

    /// Adds space after each character, in points, and keeps a custom font's ligatures.
    public func kerning(_ kerning: CGFloat) -> Text { defaulting(\.style.kerning, to: Double(kerning)) }

    /// Adds space after each character, in points, and takes ligatures apart. It replaces any kerning.
    public func tracking(_ tracking: CGFloat) -> Text { defaulting(\.style.tracking, to: Double(tracking)) }

    /// Raises the text above the baseline, in points. The line grows to hold it.
    public func baselineOffset(_ baselineOffset: CGFloat) -> Text {
        defaulting(\.style.baselineOffset, to: Double(baselineOffset))
    }

    /// Draws a line under the text. A nil colour means the text's own style.
    public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text {
        underline(isActive, pattern: .solid, color: color)
    }

    /// Draws a solid or broken line under the text.
    public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern, color: Color? = nil) -> Text {
        defaulting(\.style.underline, to: .some(isActive ? LineStyle(pattern: pattern, color: color) : nil))
    }

    /// Draws a line through the text. A nil colour means the text's own style.
    public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> Text {
        strikethrough(isActive, pattern: .solid, color: color)
    }

    /// Draws a solid or broken line through the text.
    public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern, color: Color? = nil) -> Text {
        defaulting(\.style.strikethrough, to: .some(isActive ? LineStyle(pattern: pattern, color: color) : nil))
    }
}
