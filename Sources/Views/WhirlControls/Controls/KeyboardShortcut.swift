/// A key of a keyboard shortcut.
public struct KeyEquivalent: Hashable, ExpressibleByExtendedGraphemeClusterLiteral, Sendable {
    public var character: Character

    public static let `return`: Self = "\r"
    public static let escape: Self = "\u{1B}"
    public static let space: Self = " "
    public static let delete: Self = "\u{8}"
    public static let upArrow: Self = "\u{F700}"
    public static let downArrow: Self = "\u{F701}"
    public static let leftArrow: Self = "\u{F702}"
    public static let rightArrow: Self = "\u{F703}"

    public init(_ character: Character) {
        self.character = character
    }

    public init(extendedGraphemeClusterLiteral character: Character) {
        self.init(character)
    }
}

/// The modifier keys of a keyboard shortcut.
public struct EventModifiers: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let shift: Self = Self(rawValue: 2)
    public static let control: Self = Self(rawValue: 4)
    public static let option: Self = Self(rawValue: 8)
    public static let command: Self = Self(rawValue: 16)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

/// Keys that would press a button on Apple's systems.
public struct KeyboardShortcut: Hashable, Sendable {
    public var key: KeyEquivalent
    public var modifiers: EventModifiers

    public static let defaultAction: Self = Self(.return, modifiers: [])
    public static let cancelAction: Self = Self(.escape, modifiers: [])

    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
        self.key = key
        self.modifiers = modifiers
    }
}

extension View {
    /// Does nothing: plain keys are the window's commands, and chords are the desktop's.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
        ignored("keyboardShortcut", .changesScene, returning: self)
    }

    /// Does nothing: plain keys are the window's commands, and chords are the desktop's.
    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
        ignored("keyboardShortcut", .changesScene, returning: self)
    }
}
