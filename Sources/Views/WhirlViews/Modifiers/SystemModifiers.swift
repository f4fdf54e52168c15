// Modifiers that speak to parts of a system that a scene does not have. None would change the picture on a phone.

/// How a view would answer an iPad's pointer.
public enum HoverEffect: Sendable {
    case automatic, highlight, lift
}

/// Whether text could be selected.
public enum TextSelectability: Sendable {
    case enabled, disabled
}

/// What a screen reader's user would do to a view.
public enum AccessibilityActionKind: Sendable {
    case `default`, escape, magicTap
}

/// Which way a screen reader's user would adjust a view.
public enum AccessibilityAdjustmentDirection: Sendable {
    case increment, decrement
}

extension View {
    /// Does nothing: it is for an iPad's pointer.
    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View {
        ignored("hoverEffect", .harmless, returning: self)
    }
    /// Does nothing: text cannot be selected.
    public func textSelection(_ selectability: TextSelectability) -> some View {
        ignored("textSelection", .harmless, returning: self)
    }
    /// Does nothing: the screen's edges have no gestures of their own.
    public func defersSystemGestures(on edges: Edge.Set) -> some View {
        ignored("defersSystemGestures", .harmless, returning: self)
    }
    /// Does nothing: nothing sends a scene a URL.
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
        ignored("onOpenURL", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
        -> some View
    { ignored("accessibilityAction", .harmless, returning: self) }
    /// Does nothing: there is no screen reader.
    public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View {
        ignored("accessibilityAction", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityAction(named name: some StringProtocol, _ handler: @escaping () -> Void) -> some View {
        ignored("accessibilityAction", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
        -> some View
    { ignored("accessibilityAdjustableAction", .harmless, returning: self) }
    /// Does nothing: there is no screen reader.
    public func accessibilitySortPriority(_ sortPriority: Double) -> some View {
        ignored("accessibilitySortPriority", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View {
        ignored("accessibilityRepresentation", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibility(hint: Text) -> some View { ignored("accessibility", .harmless, returning: self) }
    /// Does nothing: there is no screen reader.
    public func accessibility(addTraits traits: AccessibilityTraits) -> some View {
        ignored("accessibility", .harmless, returning: self)
    }
    /// The same as `accessibilityIdentifier(_:)`.
    public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }

    /// Prints the view's type. Unlike SwiftUI's, it does not say what changed.
    public static func _printChanges() { print("\(Self.self): body") }
}
