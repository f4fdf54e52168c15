/// A kind of device.
public enum UIUserInterfaceIdiom: Sendable {
    case unspecified
    case phone
    case pad
    case tv
    case mac
}

/// Which way up a device is. In Whirl it is always `portrait`.
public enum UIDeviceOrientation: Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// The system's accessibility settings, which are all off.
public enum UIAccessibility {
    public static var isReduceMotionEnabled: Bool { ignored("UIAccessibility", .harmless, returning: false) }
    public static var isReduceTransparencyEnabled: Bool { ignored("UIAccessibility", .harmless, returning: false) }
    public static var isVoiceOverRunning: Bool { ignored("UIAccessibility", .harmless, returning: false) }
}

/// The device that a scene appears to run on.
@MainActor @preconcurrency
public final class UIDevice {
    /// The only device.
    public static let current: UIDevice = UIDevice()

    /// `phone` on a phone, and otherwise `pad`, the nearest in size to a window.
    public var userInterfaceIdiom: UIUserInterfaceIdiom {
        ViewGraph.current?.observedScreen.device?.isPhone == true ? .phone : .pad
    }

    /// "iPhone" or "iPad".
    public var model: String { userInterfaceIdiom == .phone ? "iPhone" : "iPad" }
    public var orientation: UIDeviceOrientation { .portrait }
    public var name: String { model }
    public var systemName: String { "iOS" }
    /// The version whose colours and sizes Whirl follows.
    public var systemVersion: String { "18.0" }

    private init() {}
}
