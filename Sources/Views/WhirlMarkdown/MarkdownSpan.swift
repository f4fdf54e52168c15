/// A stretch of text with one style throughout.
package struct MarkdownSpan {
    /// What the markup around a span asks for.
    package struct Style: OptionSet, Sendable {
        package let rawValue: Int

        package static let emphasis: Style = Style(rawValue: 1)
        package static let strong: Style = Style(rawValue: 2)
        package static let strikethrough: Style = Style(rawValue: 4)
        package static let code: Style = Style(rawValue: 8)
        package static let link: Style = Style(rawValue: 16)

        package init(rawValue: Int) {
            self.rawValue = rawValue
        }
    }

    package var string: String
    package let style: Style
}
