// There is no haptic hardware. These exist so that code for iOS compiles.

/// Does nothing.
public final class UIImpactFeedbackGenerator {
    /// The kind of tap, which is ignored.
    public enum FeedbackStyle: Sendable {
        case light, medium, heavy, soft, rigid
    }

    public init(style: FeedbackStyle = .medium) {}

    /// Does nothing.
    public func prepare() { ignored("UIImpactFeedbackGenerator", .harmless) }
    /// Does nothing.
    public func impactOccurred(intensity: CGFloat = 1) { ignored("UIImpactFeedbackGenerator", .harmless) }
}

/// Does nothing.
public final class UINotificationFeedbackGenerator {
    /// The kind of news, which is ignored.
    public enum FeedbackType: Sendable {
        case success, warning, error
    }

    public init() {}

    public func prepare() { ignored("UINotificationFeedbackGenerator", .harmless) }
    public func notificationOccurred(_ notificationType: FeedbackType) {
        ignored("UINotificationFeedbackGenerator", .harmless)
    }
}

/// Does nothing.
public final class UISelectionFeedbackGenerator {
    public init() {}

    public func prepare() { ignored("UISelectionFeedbackGenerator", .harmless) }
    public func selectionChanged() { ignored("UISelectionFeedbackGenerator", .harmless) }
}
