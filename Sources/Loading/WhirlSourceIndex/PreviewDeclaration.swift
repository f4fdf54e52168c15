/// A `#Preview` at the top level of a file, or the live view of a playground.
package struct PreviewDeclaration: Codable, Sendable {
    /// The whole declaration, attributes included.
    package let range: Range<Int>
    /// The code that makes the view, after the `@Previewable` declarations.
    package var body: Range<Int>
    /// The `@Previewable` declarations that the closure starts with.
    package var properties: [Range<Int>] = []
    /// The `@Previewable` of each of those.
    package var markers: [Range<Int>] = []
    package var title: String?
    /// The `.fixedLayout` among the traits.
    package var fixedLayout: Range<Int>?
    /// The names that the closure mentions, in order of first use.
    package var identifiers: [String] = []

    /// Without a closure the body is the whole declaration, so that the compiler says what is wrong with it.
    package init(range: Range<Int>) {
        self.range = range
        body = range
    }
}
