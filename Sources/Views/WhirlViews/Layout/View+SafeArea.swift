@_spi(Engine) import WhirlEngine

/// The kinds of unsafe margin. There is no keyboard on screen, so only `container` ever has any.
public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    public static let container: Self = Self(rawValue: 1)
    public static let keyboard: Self = Self(rawValue: 2)
    public static let all: Self = [.container, .keyboard]

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

/// The left or the right of a rectangle.
public enum HorizontalEdge: Int8, CaseIterable, Sendable {
    case leading
    case trailing
}

extension View {
    /// Lets the view grow into the unsafe margins that it touches. The views around it keep their places.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        wrapped(by: IgnoreSafeArea(edges: regions.contains(.container) ? edges : []))
    }

    /// The same as `ignoresSafeArea(_:edges:)`.
    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

    /// Pads the view with margins that backgrounds and scrolling content still reach into.
    public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
        wrapped(by: AddMargins(margins: insets)).padding(insets)
    }

    /// Pads some edges with a margin that backgrounds and scrolling content still reach into. Nil is 16 points.
    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        safeAreaPadding(EdgeInsets(edges, length ?? 16))
    }

    /// Pads every edge with a margin that backgrounds and scrolling content still reach into.
    public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

    /// Shows a bar above or below the view. Backgrounds and scrolling content reach beneath it.
    public func safeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        inset(
            at: edge == .top ? .top : .bottom,
            alignment: Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom), spacing: spacing,
            by: content())
    }

    /// Shows a bar beside the view. Backgrounds and scrolling content reach beneath it.
    public func safeAreaInset(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        inset(
            at: edge == .leading ? .leading : .trailing,
            alignment: Alignment(horizontal: edge == .leading ? .leading : .trailing, vertical: alignment),
            spacing: spacing, by: content())
    }

    /// Keeps the view out of the device's margins even where an enclosing view ignores them, as the containers that UIKit
    /// hosts do.
    package func restoringSafeArea() -> some View { wrapped(by: RestoreSafeArea()) }

    private func inset(at edge: Edge, alignment: Alignment, spacing: CGFloat?, by bar: some View) -> some View {
        ContainerView(
            layout: BarLayout(edge: edge, alignment: alignment, spacing: spacing ?? 8),
            content: Group {
                VStack { self }
                VStack { bar }
            })
    }
}

/// The modifier behind `ignoresSafeArea`.
private struct IgnoreSafeArea: ElementModifier {
    let edges: Edge.Set

    func update(_ element: IgnoreSafeAreaElement, in context: UpdateContext) {
        if element.edges != edges { element.edges = edges }
    }
}

/// Offers its child the margins too. A child that does not take them starts where they do.
private final class IgnoreSafeAreaElement: WrapperElement, DefaultWrapper {
    var edges: Edge.Set = [] { didSet { invalidatePlacement() } }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        var context = context
        context.safeArea = context.safeArea?.ignoring(edges)
        let reach: EdgeInsets = safeAreaInsets
        let room: CGRect = frame.outset(by: EdgeInsets { edges.contains(Edge.Set($0)) ? reach[$0] : 0 })
        guard room != frame else { return super.arrange(for: proposal, context: context) }
        let wider: CGFloat = room.width - frame.width
        let taller: CGFloat = room.height - frame.height
        child.place(
            within: room,
            alignment: Alignment(horizontal: wider > 0 ? .leading : .center, vertical: taller > 0 ? .top : .center),
            proposal: ProposedViewSize(
                width: proposal.width.map { $0 + wider }, height: proposal.height.map { $0 + taller }),
            context: context)
    }
}

private struct RestoreSafeArea: ElementModifier {
    func update(_ element: RestoreSafeAreaElement, in context: UpdateContext) {}
}

private final class RestoreSafeAreaElement: WrapperElement, DefaultWrapper {
    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        guard let (area, room): (SafeArea, CGRect) = context.safeArea?.restored(around: frame), room != frame else {
            return super.arrange(for: proposal, context: context)
        }
        var context = context
        context.safeArea = area
        child.place(within: room, alignment: .center, proposal: ProposedViewSize(room.size), context: context)
    }
}

/// Marks the padding around it as unsafe.
private struct AddMargins: ElementModifier {
    let margins: EdgeInsets

    func update(_ element: AddMarginsElement, in context: UpdateContext) {
        if element.margins != margins { element.margins = margins }
    }
}

private final class AddMarginsElement: WrapperElement, DefaultWrapper {
    var margins: EdgeInsets = EdgeInsets() { didSet { invalidatePlacement() } }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        super.arrange(for: proposal, context: context.addingMargins(margins, inside: frame.outset(by: margins)))
    }
}

/// Places a bar at an edge, and a view in the rest, for which the bar's room is an unsafe margin.
private struct BarLayout: ContainerLayout {
    let edge: Edge
    let alignment: Alignment
    let spacing: CGFloat
    var axis: Axis? { nil }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        let padding: PaddingLayout = padding(for: children[1], proposal: proposal)
        return padding.size(
            around: children[0].size(for: padding.proposal(for: children[0], from: proposal)), for: proposal)
    }

    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        let padding: PaddingLayout = padding(for: children[1], proposal: proposal)
        children[0].place(
            in: frame.inset(by: padding.insets), proposal: padding.proposal(for: children[0], from: proposal),
            context: context.addingMargins(padding.insets, inside: frame))
        children[1].place(within: frame, alignment: alignment, proposal: proposal, context: context)
    }

    private func padding(for bar: Element, proposal: ProposedViewSize) -> PaddingLayout {
        let depth: CGFloat = bar.size(for: proposal)[edge == .top || edge == .bottom ? .vertical : .horizontal]
        return PaddingLayout(insets: EdgeInsets(Edge.Set(edge), depth > 0 ? depth + spacing : 0))
    }
}

extension LayoutContext {
    fileprivate func addingMargins(_ margins: EdgeInsets, inside frame: CGRect) -> LayoutContext {
        var context: LayoutContext = self
        context.safeArea = (safeArea ?? SafeArea(frame)).adding(margins, inside: frame)
        return context
    }
}
