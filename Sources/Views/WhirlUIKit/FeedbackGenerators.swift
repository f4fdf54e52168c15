// There is no haptic hardware. These exist so that code for iOS compiles.

/// Does nothing.
public final class UIImpactFeedbackGenerator {
    /// The kind of tap, which is ignored.
    public enum FeedbackStyle: Sendable {
        case light, medium, heavy, soft, rigid
    }

    public init(style: FeedbackStyle = .medium) {}

    /// Does nothing.
    public func prepare() {}
    /// Does nothing.
    public func impactOccurred(intensity: CGFloat = 1) {}
}

/// Does nothing.
public final class UINotificationFeedbackGenerator {
    /// The kind of news, which is ignored.
    public enum FeedbackType: Sendable {
        case success, warning, error
    }

    public init() {}

    public func prepare() {}
    public func notificationOccurred(_ notificationType: FeedbackType) {}
}

/// Does nothing.
public final class UISelectionFeedbackGenerator {
    public init() {}

    public func prepare() {}
    public func selectionChanged() {}
}
