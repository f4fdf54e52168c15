/// Why content is hidden behind plain shapes.
public struct RedactionReasons: OptionSet, Sendable {
    public let rawValue: Int

    /// Text and images stand in for content that has yet to load.
    public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
    /// Hides only the views that are `privacySensitive`.
    public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
    /// Content is out of date. Only a scene's own views can react to it.
    public static let invalidated: RedactionReasons = RedactionReasons(rawValue: 4)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

extension View {
    /// Adds a reason to hide the content inside. With `placeholder`, text and images are drawn as faint bars.
    public func redacted(reason: RedactionReasons) -> some View {
        environment(reason) { $0.redactionReasons.formUnion($1) }
    }

    /// Shows the content inside, whatever the enclosing views say.
    public func unredacted() -> some View { environment(\.redactionReasons, []) }

    /// Has the content inside drawn as faint bars under `redacted(reason: .privacy)`.
    public func privacySensitive(_ sensitive: Bool = true) -> some View {
        environment(sensitive) {
            if $1, $0.redactionReasons.contains(.privacy) { $0.redactionReasons.insert(.placeholder) }
        }
    }
}

extension EnvironmentValues {
    private enum RedactionKey: EnvironmentKey {
        static var defaultValue: RedactionReasons { [] }
    }

    /// The reasons given by the enclosing `redacted(reason:)` modifiers.
    public var redactionReasons: RedactionReasons {
        get { self[RedactionKey.self] }
        set { self[RedactionKey.self] = newValue }
    }

    var isRedacted: Bool { redactionReasons.contains(.placeholder) }
}

extension ResolvedStyle {
    /// The bar that stands for redacted content.
    func redactionBar(_ rect: CGRect) -> DisplayItem.Content {
        let bar = Path(roundedRect: rect, cornerRadius: min(4, rect.height / 5))
        return faded(by: 0.16).placed(in: rect).painting { .fill(bar, FillStyle(), $0) }
    }
}
