import Observation
@_spi(Engine) import WhirlEngine

/// What the views on one page of a navigation stack tell that page.
@MainActor @Observable
final class NavigationPage {
    /// A page that a view asks for directly, and not by a value of the path.
    struct Destination {
        let content: AnyView
        let dismiss: () -> Void
    }

    let barOptions: Contributions<BarOptions> = Contributions()
    let bottomBarOptions: Contributions<BarOptions> = Contributions()
    let items: Contributions<[Subview]> = Contributions()
    let builders: Contributions<(AnyHashable) -> AnyView?> = Contributions()
    /// The destinations whose bindings say that they are shown.
    let bound: Contributions<Destination> = Contributions()
    /// The way in of the next page.
    let zoom: Zoom = Zoom()
    /// The destination of the plain link that was clicked.
    var linked: AnyView?
    /// How far the page's scroll view has gone, up to where the bar stops following it.
    var scrollOffset: CGFloat = 0
    /// The share of its width by which the next page has been dragged away.
    var backSwipe: CGFloat = 0
    @ObservationIgnored fileprivate(set) var path: Binding<[AnyHashable]> = .constant([])
    @ObservationIgnored fileprivate(set) weak var below: NavigationPage?
    /// How many of the path's values this page and those below it stand for.
    @ObservationIgnored fileprivate var depth: Int = 0
    /// Whether the next page stands beside this one, and not over it.
    @ObservationIgnored fileprivate var isSidebar: Bool = false
    /// Counts a sidebar's details, so that each has state of its own.
    fileprivate var detailCount: Int = 0

    /// A link in a sidebar replaces the detail, and the pages over that.
    func prepareForLink() {
        guard isSidebar else { return }
        closeNextPage()
        detailCount += 1
    }

    fileprivate func closeNextPage() {
        linked = nil
        for destination in bound.values { destination.dismiss() }
        if path.wrappedValue.count > depth { path.wrappedValue.removeSubrange(depth...) }
    }

    /// The page for a value, from the nearest page that knows its type.
    fileprivate func destination(for value: AnyHashable) -> AnyView? {
        builders.values.lazy.compactMap { $0(value) }.first ?? below?.destination(for: value)
    }
}

extension EnvironmentValues {
    private enum NavigationPageKey: EnvironmentKey {
        static var defaultValue: NavigationPage? { nil }
    }

    var navigationPage: NavigationPage? {
        get { self[NavigationPageKey.self] }
        set { self[NavigationPageKey.self] = newValue }
    }
}

/// One page, and over it the next, which holds the one after in its turn. A covered page keeps its state.
struct PageView: View {
    private static let sidebarWidth: CGFloat = 320

    let content: AnyView
    let path: Binding<[AnyHashable]>
    /// How many of the path's values this page and those below it stand for.
    let depth: Int
    let below: NavigationPage?
    /// Nil for the root.
    let back: (() -> Void)?
    /// For a sidebar, what stands beside it while there is no next page.
    var detail: AnyView?
    @State private var page: NavigationPage = NavigationPage()
    @Environment(\.device) private var device: Device?

    var body: some View {
        page.path = path
        page.below = below
        page.depth = depth
        page.isSidebar = detail != nil
        let hasNextPage: Bool = page.linked != nil || !page.bound.isEmpty || path.wrappedValue.count > depth
        return Group {
            if let detail { columns(detail: detail, hasNextPage: hasNextPage) } else { stack(isCovered: hasNextPage) }
        }
    }

    private func columns(detail: AnyView, hasNextPage: Bool) -> some View {
        HStack(spacing: 0) {
            framedContent.environment(\.navigationPage, page).frame(width: Self.sidebarWidth)
            Divider().ignoresSafeArea()
            if hasNextPage {
                NextPage(page: page, path: path, depth: depth).id(page.detailCount)
            } else {
                NavigationStack { detail }
            }
        }
    }

    private func stack(isCovered: Bool) -> some View {
        ZStack {
            framedContent.environment(\.navigationPage, page).onScreen(!isCovered)
                .modifier(CoveredPage(page: page, isCovered: isCovered, travel: device == nil ? -1 : -0.3))
            if isCovered { NextPage(page: page, path: path, depth: depth).transition(PageTransition(zoom: page.zoom)) }
        }
        .animation(.slide, value: isCovered)
    }

    @ViewBuilder
    private var framedContent: some View {
        // On a device, content that is too large overflows, and leaves the bars where they are.
        let least: CGFloat? = device == nil ? nil : 0
        let filled = VStack { content }.frame(
            minWidth: least, maxWidth: .infinity, minHeight: least, maxHeight: .infinity
        ).relativeFrameContainer()
        if device == nil {
            VStack(spacing: 0) {
                if let back { Button("Back") { back() }.padding().frame(maxWidth: .infinity, alignment: .leading) }
                filled
            }
        } else {
            filled
                .onScrollGeometryChange(
                    for: CGFloat.self, of: { min($0.contentOffset.y + $0.contentInsets.top, 120) },
                    action: { page.scrollOffset = $1 }
                )
                .safeAreaInset(edge: .top, spacing: 0) { NavigationBar(page: page, back: back) }
                .safeAreaInset(edge: .bottom, spacing: 0) { BottomBar(page: page) }
                .background(Color.systemBackground)
        }
    }
}

/// The page that covers another: a link's destination, or else that of the path's next value.
private struct NextPage: View {
    /// A drag that begins this near the leading edge goes back.
    private static let edgeWidth: CGFloat = 24

    let page: NavigationPage
    let path: Binding<[AnyHashable]>
    let depth: Int

    var body: some View {
        let direct: AnyView? = page.linked ?? page.bound.values.first?.content
        let value: AnyHashable? = direct == nil ? path.wrappedValue.dropFirst(depth).first : nil
        let content: AnyView = direct ?? value.flatMap(page.destination) ?? AnyView(EmptyView())
        GeometryReader { geometry in
            let width: CGFloat = max(geometry.size.width, 1)
            let back: (() -> Void)? = page.isSidebar ? nil : { page.closeNextPage() }
            PageView(content: content, path: path, depth: value == nil ? depth : depth + 1, below: page, back: back)
                .id(value).dismissing(by: page.closeNextPage).zoomable(by: page.zoom)
                .drawn(with: PageShift(progress: page.backSwipe, travel: 1, zoom: page.zoom))
                .wrapped(
                    by: Pan(
                        along: .horizontal, accepts: { back != nil && $0.x < Self.edgeWidth && $1 > 0 },
                        onChange: { page.backSwipe = (0...0.99).clamping($0 / width) },
                        onEnd: { distance in
                            withAnimation(.slide) {
                                page.backSwipe = 0
                                if distance > width / 2 { page.closeNextPage() }
                            }
                        }))
        }
    }
}

/// Moves a page out of the way of the next.
private struct CoveredPage: ViewModifier {
    let page: NavigationPage
    let isCovered: Bool
    let travel: CGFloat

    func body(content: Content) -> some View {
        content.drawn(with: PageShift(progress: isCovered ? 1 - page.backSwipe : 0, travel: travel, zoom: page.zoom))
    }
}

/// Slides a page in from the trailing edge, and back out.
private struct PageTransition: BuiltInTransition {
    nonisolated let zoom: Zoom

    nonisolated static func == (lhs: PageTransition, rhs: PageTransition) -> Bool { lhs.zoom === rhs.zoom }

    func body(content: Content, phase: TransitionPhase) -> some View {
        content.drawn(with: PageShift(progress: phase.isIdentity ? 0 : 1, travel: 1, zoom: zoom))
    }
}

/// Draws a page on its way sideways, within the stack's width. At the end of the way it is not drawn at all.
private struct PageShift: DrawingEffect {
    /// From 0 in place to 1 gone.
    var progress: CGFloat
    /// The whole way, in widths of the page. A page that goes less than its width is dimmed instead.
    let travel: CGFloat
    /// If it has a source, the upper page zooms and the lower stays in place.
    let zoom: Zoom

    var animatableData: CGFloat {
        get { progress * .unitScale }
        set { progress = newValue / .unitScale }
    }

    var isHitTestable: Bool { progress < 1 }

    func draw(_ child: Element, in frame: CGRect, context: inout DrawingContext) {
        guard progress > 0 else { return child.drawRetained(in: &context) }
        guard progress < 1 else { return }
        if travel > 0, zoom.draw(child, in: frame, progress: progress, context: &context) { return }
        let travel: CGFloat = zoom.sourceFrame == nil ? travel : 0
        // Backgrounds reach above and below the frame, into the unsafe margins.
        let column = Path(frame.insetBy(dx: 0, dy: -child.graph.size.height))
        context.group(.clip(column, FillStyle())) { context in
            context.transformed(by: transform(of: child, in: frame) ?? .identity, child.drawRetained)
            guard abs(travel) < 1 else { return }
            let page = Path(frame.outset(by: child.safeAreaInsets))
            context.draw(.fill(page, FillStyle(), .color(RGBA(hex: 0x000000, alpha: 0.1 * progress))))
        }
    }

    func transform(of child: Element, in frame: CGRect) -> CGAffineTransform? {
        guard zoom.sourceFrame == nil else { return nil }
        let direction: LayoutDirection = child.parent?.layoutDirection ?? .leftToRight
        let shift: CGFloat = (progress * travel * frame.width * child.graph.scale).rounded() / child.graph.scale
        return CGAffineTransform(translationX: shift * direction.sign, y: 0)
    }
}
