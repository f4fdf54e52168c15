// Modifiers with nothing to do here: a window has no bars, no tooltips and no screen reader.

/// Whether a part of the interface, such as a scroll indicator, is shown.
public enum Visibility: Hashable, Sendable {
    case automatic, visible, hidden
}

/// How a screen reader would group a view's children. Whirl accepts and ignores it.
public enum AccessibilityChildBehavior: Sendable {
    case ignore, contain, combine
}

/// What a screen reader would say that a view is. Whirl accepts and ignores it.
public struct AccessibilityTraits: OptionSet, Sendable {
    public let rawValue: UInt

    public static let isButton: Self = Self(rawValue: 1)
    public static let isHeader: Self = Self(rawValue: 2)
    public static let isImage: Self = Self(rawValue: 4)
    public static let isSelected: Self = Self(rawValue: 8)
    public static let isStaticText: Self = Self(rawValue: 16)
    public static let updatesFrequently: Self = Self(rawValue: 32)
    public static let isLink: Self = Self(rawValue: 64)
    public static let isModal: Self = Self(rawValue: 128)
    public static let isToggle: Self = Self(rawValue: 256)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

extension View {
    /// Does nothing: there is no status bar.
    public func statusBar(hidden: Bool) -> some View { ignored("statusBar", .harmless, returning: self) }
    /// Does nothing: there is no status bar.
    public func statusBarHidden(_ hidden: Bool = true) -> some View {
        ignored("statusBarHidden", .harmless, returning: self)
    }
    /// Does nothing: there are no system overlays.
    public func persistentSystemOverlays(_ visibility: Visibility) -> some View {
        ignored("persistentSystemOverlays", .harmless, returning: self)
    }

    /// Does nothing: there are no tooltips.
    public func help(_ text: some StringProtocol) -> some View { ignored("help", .harmless, returning: self) }
    /// Does nothing: there is no screen reader.
    public func accessibilityHidden(_ hidden: Bool) -> some View {
        ignored("accessibilityHidden", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibility(hidden: Bool) -> some View { ignored("accessibility", .harmless, returning: self) }
    /// The same as `accessibilityLabel(_:)`.
    public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
    /// Does nothing: there is no screen reader.
    public func accessibility(value: Text) -> some View { ignored("accessibility", .harmless, returning: self) }
    /// Does nothing: there is no screen reader.
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        ignored("accessibilityElement", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityValue(_ value: LocalizedStringKey) -> some View {
        ignored("accessibilityValue", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityValue(_ value: Text) -> some View {
        ignored("accessibilityValue", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    @_disfavoredOverload public func accessibilityValue(_ value: some StringProtocol) -> some View {
        ignored("accessibilityValue", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityHint(_ hint: Text) -> some View {
        ignored("accessibilityHint", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityHint(_ hint: some StringProtocol) -> some View {
        ignored("accessibilityHint", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View {
        ignored("accessibilityAddTraits", .harmless, returning: self)
    }
    /// Does nothing: there is no screen reader.
    public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View {
        ignored("accessibilityRemoveTraits", .harmless, returning: self)
    }
}
