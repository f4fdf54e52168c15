@_spi(Engine) import WhirlEngine

/// The layout of an `HStack`, for use in an `AnyLayout`.
public struct HStackLayout: Layout, BuiltInLayout {
    public var alignment: VerticalAlignment
    public var spacing: CGFloat?

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    @MainActor package var containerLayout: StackLayout {
        StackLayout(
            along: .horizontal, alignment: Alignment(horizontal: .leading, vertical: alignment), spacing: spacing)
    }
}

/// The layout of a `VStack`, for use in an `AnyLayout`.
public struct VStackLayout: Layout, BuiltInLayout {
    public var alignment: HorizontalAlignment
    public var spacing: CGFloat?

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    @MainActor package var containerLayout: StackLayout {
        StackLayout(along: .vertical, alignment: Alignment(horizontal: alignment, vertical: .top), spacing: spacing)
    }
}

extension ZStackLayout: Layout, BuiltInLayout {
    @MainActor package var containerLayout: ZStackLayout { self }
}

/// A `Layout` that one of the engine's own layouts carries out.
package protocol BuiltInLayout: Layout where Cache == Void {
    associatedtype Container: ContainerLayout
    @MainActor var containerLayout: Container { get }
}

extension BuiltInLayout {
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        MainActor.assumeIsolated { containerLayout.size(of: subviews.map(\.element), for: proposal) }
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        MainActor.assumeIsolated {
            guard let graph: ViewGraph = subviews.first?.element.graph else { return }
            // These layouts place their children in order.
            var rest: Subviews = subviews
            var context = LayoutContext(graph: graph, transaction: Transaction())
            context.interceptPlacement = { _, frame, proposal in
                rest.popFirst()?.place(at: frame.origin, proposal: proposal)
            }
            containerLayout.place(subviews.map(\.element), in: bounds, proposal: proposal, context: context)
        }
    }
}
