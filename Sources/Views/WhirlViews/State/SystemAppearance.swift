/// What a scene has set through UIKit's `appearance()` proxies. As in an app, it reaches every such view in the
/// run.
@MainActor
package final class SystemAppearance {
    package static var current: SystemAppearance {
        ViewGraph.current?.storage(default: SystemAppearance()) ?? SystemAppearance()
    }

    package var scrollViewsBounce: Bool = true
    package var hidesTabBars: Bool = false
    package var tabBarBackground: Color?
    package var unselectedTabColor: Color?
    package var pageDotColor: Color?
    package var currentPageDotColor: Color?
}
