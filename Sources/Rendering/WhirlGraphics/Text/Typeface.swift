/// The font that text asks for. Shaping picks the file, or several files if one lacks some of the characters.
package struct Typeface: Hashable, Sendable {
    package enum Design: Hashable, Sendable, CaseIterable {
        case standard
        case monospaced
        case rounded
        case serif
    }

    /// The em, in points.
    package var size: Double
    /// From 100 to 900, as in CSS.
    package var weight: Int
    package var isItalic: Bool
    package var design: Design
    /// A custom font, which takes the place of the design.
    package var family: FontFamily?
    /// A factor for the widths of a design's glyphs.
    package var stretch: Double = 1
    /// Points to add after each character.
    package var letterSpacing: Double = 0
    package var allowsLigatures: Bool = true
    package var hasMonospacedDigits: Bool = false

    package init(size: Double, weight: Int = 400, isItalic: Bool = false, design: Design = .standard) {
        self.size = size
        self.weight = weight
        self.isItalic = isItalic
        self.design = design
    }

    package var metrics: LineMetrics { (family?.metrics ?? .system).scaled(by: size) }
    package var lineHeight: Double { metrics.height }
}

/// The room that a line of text takes above and below its baseline.
package struct LineMetrics: Equatable, Sendable {
    /// Those of Apple's system font in ems, which every design shares.
    package static let system: LineMetrics = LineMetrics(ascent: 1950 / 2048, descent: 494 / 2048, leading: 0)

    package var ascent: Double
    package var descent: Double
    /// The gap before the next line.
    package var leading: Double

    package init(ascent: Double, descent: Double, leading: Double) {
        self.ascent = ascent
        self.descent = descent
        self.leading = leading
    }

    package var height: Double { ascent + descent }

    package func scaled(by factor: Double) -> LineMetrics {
        LineMetrics(ascent: ascent * factor, descent: descent * factor, leading: leading * factor)
    }

    package func union(_ other: LineMetrics) -> LineMetrics {
        LineMetrics(
            ascent: max(ascent, other.ascent), descent: max(descent, other.descent),
            leading: max(leading, other.leading))
    }
}
