/// A type-erased layout. When one layout replaces another, the views keep their state and animate to their new frames.
public struct AnyLayout: Layout {
    /// The working data of the layout inside.
    public struct Cache {
        fileprivate var value: Any
    }

    private(set) var base: any Layout

    public init(_ layout: some Layout) {
        base = (layout as? AnyLayout)?.base ?? layout
    }

    public var animatableData: _AnyAnimatableData {
        get {
            func read<Base: Layout>(_ layout: Base) -> _AnyAnimatableData {
                _AnyAnimatableData(layout.animatableData, of: Base.self)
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

    public func makeCache(subviews: Subviews) -> Cache { Cache(value: base.makeCache(subviews: subviews)) }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        func measure<Base: Layout>(with layout: Base) -> CGSize {
            var own: Base.Cache = cache.value as? Base.Cache ?? layout.makeCache(subviews: subviews)
            defer { cache.value = own }
            return layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &own)
        }
        return measure(with: base)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        func place<Base: Layout>(with layout: Base) {
            var own: Base.Cache = cache.value as? Base.Cache ?? layout.makeCache(subviews: subviews)
            defer { cache.value = own }
            layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &own)
        }
        place(with: base)
    }
}
