/// The scene's area, which stands in for a device's screen.
@MainActor @preconcurrency
public final class UIScreen {
    /// The only screen.
    public static let main: UIScreen = UIScreen()

    /// The scene's rectangle in points. A body that reads it is evaluated again when the scene is resized.
    public var bounds: CGRect { CGRect(origin: .zero, size: ViewGraph.current?.observedSize ?? .zero) }

    /// Pixels per point.
    public var scale: CGFloat { CGFloat(ViewGraph.current?.scale ?? 1) }
    /// The same as `scale`.
    public var nativeScale: CGFloat { scale }
    /// The scene's rectangle in pixels.
    public var nativeBounds: CGRect { bounds.applying(CGAffineTransform(scaleX: scale, y: scale)) }
    /// The rate of a `CADisplayLink`.
    public var maximumFramesPerSecond: Int { 60 }

    private init() {}
}
