@_spi(Engine) import WhirlEngine

/// A container of your own, which measures and places its subviews. The subviews animate to their new frames;
/// with `animatableData`, the layout runs again for each frame of an animation instead.
@MainActor @preconcurrency
public protocol Layout {
    /// Working data. Unlike in SwiftUI, it lasts for only one measurement or placement.
    associatedtype Cache = Void
    /// The container's views, in the order in which they were written.
    typealias Subviews = [LayoutSubview]
    /// The vector type in which the layout is interpolated.
    associatedtype AnimatableData: VectorArithmetic = EmptyAnimatableData

    /// The part that is interpolated, as in `Animatable`. By default there is none.
    var animatableData: AnimatableData { get set }

    /// Makes the working data, before each measurement or placement.
    func makeCache(subviews: Subviews) -> Cache
    /// The size that the container takes for a proposal. One layout pass may ask about several proposals.
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    /// Places each subview within `bounds`, whose origin need not be zero. A subview that is not placed is centred.
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

extension Layout {
    public var animatableData: AnimatableData {
        get { .zero }
        set {}
    }
}

/// Chooses between the two defaults for a layout that also declares itself `Animatable`.
extension Layout where Self: Animatable, AnimatableData == EmptyAnimatableData {
    nonisolated public var animatableData: EmptyAnimatableData {
        get { EmptyAnimatableData() }
        set {}
    }
}

extension Layout {
    /// Makes a container of this layout, as in `MyLayout { ... }`.
    public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
        LayoutView(layout: self as? AnyLayout ?? AnyLayout(self), content: content())
    }
}

/// A container with a `Layout`. It is animatable, so its body gives the container the layout of each frame.
private struct LayoutView<Content: View>: View, @preconcurrency Animatable {
    var layout: AnyLayout
    let content: Content

    var animatableData: AnyAnimatableData {
        get { layout.erasedData }
        set { layout.erasedData = newValue }
    }

    var body: some View { ContainerView(layout: layout, content: content) }
}

/// The views of a `Layout`.
public typealias LayoutSubviews = [LayoutSubview]

/// One view of a `Layout`, to measure and to place.
@MainActor @preconcurrency
public struct LayoutSubview {
    let element: Element
    fileprivate let placement: Reference<(frame: CGRect, proposal: ProposedViewSize)?> = Reference(nil)

    init(element: Element) {
        self.element = element
    }

    /// The view's `layoutPriority`: 0 by default, and minus infinity for a `Spacer`.
    public var priority: Double { element.traits.layoutPriority }

    /// The room that the view likes beside others.
    public var spacing: ViewSpacing { ViewSpacing(traits: element.traits) }

    /// The size that the view takes for a proposal.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.size(for: proposal) }

    /// The view's size for a proposal, and its alignment guides.
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { element.dimensions(for: proposal) }

    /// Gives the view the size that it takes for `proposal`, with its anchor on `position`.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        let size: CGSize = sizeThatFits(proposal)
        placement.value = (CGRect(origin: anchor.origin(of: size, at: position), size: size), proposal)
    }
}

/// The room that a view likes beside others, which a stack gives it unless told otherwise.
public struct ViewSpacing {
    fileprivate var traits: ViewTraits = ViewTraits()

    /// The default gap between this view and the next.
    @MainActor @preconcurrency
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        StackLayout(along: axis, alignment: .center, spacing: nil).gaps(between: [traits, next.traits])[0]
    }
}

/// A type-erased layout. When one layout replaces another, the views keep their state and animate to their new frames.
public struct AnyLayout: Layout {
    private var base: any Layout

    public init(_ layout: some Layout) {
        base = layout
    }

    fileprivate var erasedData: AnyAnimatableData {
        get {
            func read<Base: Layout>(_ layout: Base) -> AnyAnimatableData {
                AnyAnimatableData(layout.animatableData, of: Base.self)
            }
            return read(base)
        }
        set {
            func write(_ layout: some Layout) -> any Layout {
                var layout = layout
                layout.animatableData = newValue.unwrapped() ?? layout.animatableData
                return layout
            }
            base = write(base)
        }
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        func measure<Base: Layout>(with layout: Base) -> CGSize {
            var cache: Base.Cache = layout.makeCache(subviews: subviews)
            return layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
        }
        return measure(with: base)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        func place<Base: Layout>(with layout: Base) {
            var cache: Base.Cache = layout.makeCache(subviews: subviews)
            _ = layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
            layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        }
        place(with: base)
    }
}

extension AnyLayout: ContainerLayout {
    /// Never equal, as a layout need not be comparable.
    nonisolated public static func == (lhs: AnyLayout, rhs: AnyLayout) -> Bool { false }

    package var axis: Axis? { (base as? any BuiltInLayout)?.containerLayout.axis }

    package func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize {
        var cache: Void = ()
        return sizeThatFits(proposal: proposal, subviews: children.map { LayoutSubview(element: $0) }, cache: &cache)
    }

    /// A view that the layout does not place goes in the middle.
    package func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        let subviews: Subviews = children.map { LayoutSubview(element: $0) }
        var cache: Void = ()
        placeSubviews(in: frame, proposal: proposal, subviews: subviews, cache: &cache)
        for subview in subviews {
            let (bounds, offer): (CGRect, ProposedViewSize) = subview.placement.value ?? (frame, proposal)
            subview.element.place(within: bounds, alignment: .center, proposal: offer, context: context)
        }
    }
}
