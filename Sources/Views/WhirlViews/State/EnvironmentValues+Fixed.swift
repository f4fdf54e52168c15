/// Whether a scene is in use. In Whirl it is always `active`.
public enum ScenePhase: Comparable, Sendable {
    case background, inactive, active
}

/// How roomy the screen is.
public enum UserInterfaceSizeClass: Sendable {
    case compact, regular
}

// Values that a scene can read but not set.
extension EnvironmentValues {
    /// Always `active`.
    public var scenePhase: ScenePhase { .active }
    /// `compact` on a phone, and otherwise `regular`.
    public var horizontalSizeClass: UserInterfaceSizeClass? { device?.isPhone == true ? .compact : .regular }
    /// Always `regular`, since a device is upright.
    public var verticalSizeClass: UserInterfaceSizeClass? { .regular }
    /// Always false.
    public var accessibilityReduceMotion: Bool { false }
    /// Always false.
    public var accessibilityReduceTransparency: Bool { false }
    /// Always false.
    public var accessibilityDifferentiateWithoutColor: Bool { false }
    /// Always false.
    public var accessibilityVoiceOverEnabled: Bool { false }
    /// The side of one pixel, in points.
    public var pixelLength: CGFloat { 1 / displayScale }
    /// The system's calendar.
    public var calendar: Calendar { .current }
    /// The system's locale.
    public var locale: Locale { .current }
    /// The system's time zone.
    public var timeZone: TimeZone { .current }
}
