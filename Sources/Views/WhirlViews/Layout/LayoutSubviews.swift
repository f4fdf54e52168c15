@_spi(Engine) import WhirlEngine

// A `Layout` is not isolated, as in SwiftUI. Its subviews exist only during layout, which is on the main actor.

/// The views of a `Layout`. A slice keeps the indices of the whole.
public struct LayoutSubviews: Equatable, RandomAccessCollection, Sendable {
    public typealias SubSequence = LayoutSubviews

    private let views: ArraySlice<LayoutSubview>

    private init(views: ArraySlice<LayoutSubview>) {
        self.views = views
    }

    @MainActor
    init(_ elements: [WhirlEngine.Element]) {
        views = elements.map(LayoutSubview.init)[...]
    }

    public var startIndex: Int { views.startIndex }
    public var endIndex: Int { views.endIndex }

    public subscript(index: Int) -> LayoutSubview { views[index] }

    public subscript(bounds: Range<Int>) -> LayoutSubviews { LayoutSubviews(views: views[bounds]) }

    /// The views at some indices, in that order.
    // A range such as `1...` is also an endless sequence, and must go to the slicing subscript.
    @_disfavoredOverload
    public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
        LayoutSubviews(views: indices.map { views[$0] }[...])
    }
}

/// One view of a `Layout`, to measure and to place.
public struct LayoutSubview: Equatable, Sendable {
    /// Where the layout has put the view. Both are nil until it has.
    @MainActor
    final class Placement {
        var frame: CGRect?
        var proposal: ProposedViewSize?
    }

    let element: Element
    let placement: Placement

    @MainActor
    fileprivate init(element: Element) {
        self.element = element
        placement = Placement()
    }

    public static func == (lhs: LayoutSubview, rhs: LayoutSubview) -> Bool { lhs.element === rhs.element }

    /// The view's `layoutPriority`: 0 by default, and minus infinity for a `Spacer`.
    public var priority: Double { read { $0.traits.layoutPriority } }

    /// The room that the view likes beside others.
    public var spacing: ViewSpacing { read { ViewSpacing(traits: $0.traits) } }

    /// The size that the view takes for a proposal.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { read { $0.size(for: proposal) } }

    /// The view's size for a proposal, and its alignment guides.
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { read { $0.dimensions(for: proposal) } }

    /// Gives the view the size that it takes for `proposal`, with its anchor on `position`.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        MainActor.assumeIsolated {
            let size: CGSize = element.size(for: proposal)
            placement.frame = CGRect(origin: anchor.origin(of: size, at: position), size: size)
            placement.proposal = proposal
        }
    }

    /// Reads a value that need not be `Sendable` from the view's element.
    func read<Value>(_ value: @MainActor (Element) -> Value) -> Value {
        MainActor.assumeIsolated { Unchecked(value: value(element)) }.value
    }
}

/// Takes a value out of `assumeIsolated`, which stays on the caller's thread.
private struct Unchecked<Value>: @unchecked Sendable {
    let value: Value
}

/// The room that a view likes beside others, which a stack gives it unless told otherwise.
public struct ViewSpacing: @unchecked Sendable {
    fileprivate var traits: ViewTraits = ViewTraits()

    /// The default gap between this view and the next.
    public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat {
        MainActor.assumeIsolated {
            StackLayout(along: axis, alignment: .center, spacing: nil).gaps(between: [traits, next.traits])[0]
        }
    }
}
