@_spi(Engine) import WhirlEngine

/// A container of your own, which measures and places its subviews. The subviews animate to their new frames;
/// with `animatableData`, the layout runs again for each frame of an animation instead.
@preconcurrency
public protocol Layout: Animatable, Sendable {
    /// Working data. Unlike in SwiftUI, it lasts for only one measurement or placement.
    associatedtype Cache = Void
    /// The container's views, in the order in which they were written.
    typealias Subviews = LayoutSubviews

    /// Makes the working data, before each measurement or placement.
    func makeCache(subviews: Subviews) -> Cache
    /// Never called: a cache does not last long enough to need an update.
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    /// The size that the container takes for a proposal. One layout pass may ask about several proposals.
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    /// Places each subview within `bounds`, whose origin need not be zero. A subview that is not placed is centred.
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
    /// Never called: the container gets the default gaps.
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    /// Never called.
    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
    /// Never called.
    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

extension Layout {
    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        ignored("Layout.updateCache", .changesScene)
        cache = makeCache(subviews: subviews)
    }

    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        ignored("Layout.spacing", .changesScene, returning: ViewSpacing())
    }

    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        ignored("Layout.explicitAlignment", .changesScene, returning: nil)
    }

    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        ignored("Layout.explicitAlignment", .changesScene, returning: nil)
    }

    /// Makes a container of this layout, as in `MyLayout { ... }`.
    @MainActor @preconcurrency
    public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
        LayoutView(layout: AnyLayout(self), content: content())
    }
}

/// A container with a `Layout`. It is animatable, so its body gives the container the layout of each frame.
private struct LayoutView<Content: View>: View, @preconcurrency Animatable {
    var layout: AnyLayout
    let content: Content

    var animatableData: _AnyAnimatableData {
        get { layout.animatableData }
        set { layout.animatableData = newValue }
    }

    var body: some View { ContainerView(layout: LayoutAdapter(layout: layout), content: content) }
}

/// Lets the engine run a `Layout`.
private struct LayoutAdapter: ContainerLayout {
    let layout: AnyLayout

    /// Never equal, as a layout need not be comparable.
    nonisolated static func == (lhs: LayoutAdapter, rhs: LayoutAdapter) -> Bool { false }

    var axis: Axis? { (layout.base as? any BuiltInLayout)?.containerLayout.axis }

    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        let subviews = LayoutSubviews(children)
        var cache: AnyLayout.Cache = layout.makeCache(subviews: subviews)
        return layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    }

    /// A view that the layout does not place goes in the middle.
    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        let subviews = LayoutSubviews(children)
        var cache: AnyLayout.Cache = layout.makeCache(subviews: subviews)
        // A layout may count on what its measurement has left in the cache.
        _ = layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
        layout.placeSubviews(in: frame, proposal: proposal, subviews: subviews, cache: &cache)
        for subview in subviews {
            subview.element.place(
                within: subview.placement.frame ?? frame, alignment: .center,
                proposal: subview.placement.proposal ?? proposal, context: context)
        }
    }
}
