// UIKit's classes, only as far as scenes use their `appearance()` to change SwiftUI's views. A setting reaches the
// views that are built after it.

/// The appearance of every scroll view.
@MainActor @preconcurrency
public final class UIScrollView {
    public static func appearance() -> UIScrollView { UIScrollView() }

    /// Whether content can be dragged past its ends.
    public var bounces: Bool {
        get { SystemAppearance.current.scrollViewsBounce }
        set { SystemAppearance.current.scrollViewsBounce = newValue }
    }
}

/// The appearance of the bar of every `TabView`.
@MainActor @preconcurrency
public final class UITabBar {
    public static func appearance() -> UITabBar { UITabBar() }

    public var isHidden: Bool {
        get { SystemAppearance.current.hidesTabBars }
        set { SystemAppearance.current.hidesTabBars = newValue }
    }

    public var backgroundColor: UIColor? {
        get { SystemAppearance.current.tabBarBackground.map(UIColor.init) }
        set { SystemAppearance.current.tabBarBackground = newValue.map(Color.init(uiColor:)) }
    }

    public var unselectedItemTintColor: UIColor? {
        get { SystemAppearance.current.unselectedTabColor.map(UIColor.init) }
        set { SystemAppearance.current.unselectedTabColor = newValue.map(Color.init(uiColor:)) }
    }
}

/// The appearance of the dots of every `TabView` in the page style.
@MainActor @preconcurrency
public final class UIPageControl {
    public static func appearance() -> UIPageControl { UIPageControl() }

    public var pageIndicatorTintColor: UIColor? {
        get { SystemAppearance.current.pageDotColor.map(UIColor.init) }
        set { SystemAppearance.current.pageDotColor = newValue.map(Color.init(uiColor:)) }
    }

    public var currentPageIndicatorTintColor: UIColor? {
        get { SystemAppearance.current.currentPageDotColor.map(UIColor.init) }
        set { SystemAppearance.current.currentPageDotColor = newValue.map(Color.init(uiColor:)) }
    }
}

/// The appearance of tables. It changes nothing, as since iOS 16, where a `List` is no longer a table.
@MainActor @preconcurrency
public final class UITableView {
    public static func appearance() -> UITableView {
        ignored("UITableView.appearance", .harmless, returning: UITableView())
    }

    public var backgroundColor: UIColor?
    public var separatorColor: UIColor?
    public var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    public var showsVerticalScrollIndicator: Bool = true
}

/// The appearance of the cells of tables, which changes nothing either.
@MainActor @preconcurrency
public final class UITableViewCell {
    public enum SeparatorStyle: Sendable {
        case none, singleLine
    }

    public static func appearance() -> UITableViewCell {
        ignored("UITableViewCell.appearance", .harmless, returning: UITableViewCell())
    }

    public var backgroundColor: UIColor?
}
