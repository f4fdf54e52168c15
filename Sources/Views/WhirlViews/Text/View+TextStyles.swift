// The modifiers that style the characters of the text inside a view. `Text` has the same ones for itself.
extension View {
    /// Sets the font of the text inside. Nil restores `body`.
    public func font(_ font: Font?) -> some View { environment(\.text.style.font, font) }

    /// Overrides the weight of the fonts inside. Nil restores each font's own.
    public func fontWeight(_ weight: Font.Weight?) -> some View { environment(\.text.style.weight, weight) }

    /// Overrides the design of the fonts inside. Nil restores each font's own.
    public func fontDesign(_ design: Font.Design?) -> some View { environment(\.text.style.design, design) }

    /// Overrides the width of the fonts inside. Nil restores each font's own.
    public func fontWidth(_ width: Font.Width?) -> some View { environment(\.text.style.width, width) }

    /// Makes the text inside bold. False restores each font's own weight.
    public func bold(_ isActive: Bool = true) -> some View { fontWeight(isActive ? .bold : nil) }

    /// Turns italics on or off for the text inside.
    public func italic(_ isActive: Bool = true) -> some View { environment(\.text.style.isItalic, isActive) }

    /// Makes the text inside monospaced. False restores each font's own design.
    public func monospaced(_ isActive: Bool = true) -> some View { fontDesign(isActive ? .monospaced : nil) }

    /// Makes every digit in the text inside as wide as a zero.
    public func monospacedDigit() -> some View { environment(\.text.style.hasMonospacedDigits, true) }

    /// Sets the size of the text inside relative to its font.
    public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
        environment(isEnabled ? scale : nil) { $0.text.style.scale = $1 ?? $0.text.style.scale }
    }

    /// Adds space after each character of the text inside, in points, and keeps a custom font's ligatures.
    public func kerning(_ kerning: CGFloat) -> some View { environment(\.text.style.kerning, Double(kerning)) }

    /// Adds space after each character of the text inside, in points, and takes ligatures apart. It replaces any
    /// kerning.
    public func tracking(_ tracking: CGFloat) -> some View { environment(\.text.style.tracking, Double(tracking)) }

    /// Raises the text inside above its baseline, in points.
    public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
        environment(\.text.style.baselineOffset, Double(baselineOffset))
    }

    /// Converts the text inside to upper or lower case. Nil leaves it as written.
    public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

    /// Draws a solid or broken line under the text inside. A nil colour means the text's own style.
    public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    {
        environment(\.text.style.underline, .some(isActive ? Text.LineStyle(pattern: pattern, color: color) : nil))
    }

    /// Draws a solid or broken line through the text inside. A nil colour means the text's own style.
    public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
        -> some View
    {
        environment(\.text.style.strikethrough, .some(isActive ? Text.LineStyle(pattern: pattern, color: color) : nil))
    }
}
