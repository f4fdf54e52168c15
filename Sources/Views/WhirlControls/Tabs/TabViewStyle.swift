/// How a `TabView` chooses between its views. Only the system's styles are known.
public protocol TabViewStyle {}

/// By a bar of buttons.
public struct DefaultTabViewStyle: TabViewStyle {
    public init() {}
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    /// By a bar of buttons.
    public static var automatic: Self { Self() }
}

/// By dragging sideways.
public struct PageTabViewStyle: TabViewStyle {
    /// Whether there is a dot for each page. With `automatic` there is, if there are several pages.
    public enum IndexDisplayMode: Sendable {
        case automatic, always, never
    }

    fileprivate let dots: IndexDisplayMode

    public init(indexDisplayMode: IndexDisplayMode = .automatic) {
        dots = indexDisplayMode
    }
}

extension TabViewStyle where Self == PageTabViewStyle {
    /// By dragging sideways.
    public static var page: Self { Self() }

    /// By dragging sideways.
    public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

/// The appearance of the dots of a `TabView` in the page style.
public protocol IndexViewStyle {}

/// A row of dots.
public struct PageIndexViewStyle: IndexViewStyle {
    /// Whether the dots are on a capsule. Only `always` puts them on one.
    public enum BackgroundDisplayMode: Sendable {
        case automatic, interactive, always, never
    }

    fileprivate let background: BackgroundDisplayMode

    public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
        background = backgroundDisplayMode
    }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
    /// A row of dots.
    public static var page: Self { Self() }

    /// A row of dots.
    public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
        Self(backgroundDisplayMode: backgroundDisplayMode)
    }
}

extension View {
    /// Sets how the tab views inside choose between their views.
    public func tabViewStyle(_ style: some TabViewStyle) -> some View {
        environment(\.tabSettings.pageDots, (style as? PageTabViewStyle)?.dots)
    }

    /// Sets the appearance of the dots of the tab views inside.
    public func indexViewStyle(_ style: some IndexViewStyle) -> some View {
        environment(\.tabSettings.showsDotsBackground, (style as? PageIndexViewStyle)?.background == .always)
    }
}
