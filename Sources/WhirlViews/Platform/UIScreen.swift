/// The scene, which is all the screen that a file has.
@MainActor @preconcurrency
public final class UIScreen {
    public static let main: UIScreen = UIScreen()

    public var bounds: CGRect {
        ViewGraph.current?.sizeDependency.recordRead()
        return CGRect(origin: .zero, size: ViewGraph.current?.size ?? .zero)
    }

    public var scale: CGFloat { CGFloat(ViewGraph.current?.scale ?? 1) }

    private init() {}
}

public enum UIUserInterfaceIdiom: Sendable {
    case unspecified
    case phone
    case pad
    case tv
    case mac
}

@MainActor @preconcurrency
public final class UIDevice {
    public static let current: UIDevice = UIDevice()

    /// The nearest in size to a window.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { .pad }

    private init() {}
}
