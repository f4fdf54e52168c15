/// The way to the window, which code for iOS asks for its safe area.
@MainActor @preconcurrency
public final class UIApplication {
    public static let shared: UIApplication = UIApplication()
    public static let openSettingsURLString: String = "app-settings:"

    /// Has no effect: Whirl never keeps a screen awake.
    public var isIdleTimerDisabled: Bool = false {
        didSet { ignored("UIApplication.isIdleTimerDisabled", .harmless) }
    }
    /// One `UIWindowScene`.
    public let connectedScenes: Set<UIScene> = [UIWindowScene()]
    public var windows: [UIWindow] { [.main] }
    public var keyWindow: UIWindow? { .main }

    private init() {}

    /// Always false.
    public func canOpenURL(_ url: URL) -> Bool { ignored("UIApplication.canOpenURL", .harmless, returning: false) }

    /// Opens nothing, and says so in a warning.
    public func open(_ url: URL, options: [String: Any] = [:], completionHandler: ((Bool) -> Void)? = nil) {
        ignored("UIApplication.open", .harmless)
        ViewGraph.current?.post(.warning("the scene would open \(url)"))
        completionHandler?(false)
    }

    /// Performs an action such as `#selector(UIResponder.resignFirstResponder)` on the window.
    @discardableResult
    public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: Any?) -> Bool {
        ignored("UIApplication.sendAction(for:)", .harmless)
        action.perform(target ?? UIWindow.main, sender ?? self)
        return true
    }
}

/// What can have the keyboard's focus.
@MainActor @preconcurrency
public class UIResponder {
    /// Takes the focus from whatever has it.
    @discardableResult
    public func resignFirstResponder() -> Bool {
        ViewGraph.current?.focus.move(to: nil)
        return true
    }
}

/// The scene's area and its safe area.
public final class UIWindow: UIResponder {
    fileprivate static let main: UIWindow = UIWindow()

    public var isKeyWindow: Bool { true }
    public var windowScene: UIWindowScene? { UIApplication.shared.connectedScenes.first as? UIWindowScene }
    public var screen: UIScreen { .main }
    public var bounds: CGRect { screen.bounds }
    public var frame: CGRect { screen.bounds }

    /// The device's unsafe margins; zero with no device.
    public var safeAreaInsets: UIEdgeInsets {
        let insets: EdgeInsets = ViewGraph.current?.observedScreen.device?.safeAreaInsets ?? EdgeInsets()
        return UIEdgeInsets(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
    }

    /// Takes the focus from whatever has it.
    @discardableResult
    public func endEditing(_ force: Bool) -> Bool {
        ignored("UIWindow.endEditing(_:)", .harmless)
        return resignFirstResponder()
    }
}

/// An instance of an app's interface. There is only the one `UIWindowScene`.
@MainActor @preconcurrency
public class UIScene: Hashable {
    public enum ActivationState: Sendable {
        case unattached, foregroundActive, foregroundInactive, background
    }

    public var activationState: ActivationState { .foregroundActive }

    public nonisolated static func == (lhs: UIScene, rhs: UIScene) -> Bool { lhs === rhs }
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// The way to the window and the screen.
public final class UIWindowScene: UIScene {
    public var windows: [UIWindow] { [.main] }
    public var keyWindow: UIWindow? { .main }
    public var screen: UIScreen { .main }
    public var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

/// Says where the status bar would be: in the whole of the unsafe margin at the top.
@MainActor @preconcurrency
public final class UIStatusBarManager {
    public var statusBarFrame: CGRect {
        CGRect(x: 0, y: 0, width: UIWindow.main.bounds.width, height: UIWindow.main.safeAreaInsets.top)
    }
}

// None of these is ever posted: a scene stays active and upright, and shows no keyboard.
extension UIApplication {
    public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
        "UIApplicationDidBecomeActiveNotification")
    public nonisolated static let willResignActiveNotification: Notification.Name = .init(
        "UIApplicationWillResignActiveNotification")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")
    public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
}

extension UIResponder {
    public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
        "UIKeyboardWillShowNotification")
    public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
        "UIKeyboardWillHideNotification")
    public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
        "UIKeyboardDidShowNotification")
    public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
        "UIKeyboardDidHideNotification")
    public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
}

extension UIDevice {
    public nonisolated static let orientationDidChangeNotification: Notification.Name = .init(
        "UIDeviceOrientationDidChangeNotification")
}
