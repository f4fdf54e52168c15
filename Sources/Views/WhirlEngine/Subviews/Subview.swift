/// One of the views that a block, a `Group` or a `ForEach` stands for, as a custom container gets it.
public struct Subview: View, Identifiable {
    /// The view's place in the structure, and the identifiers of the `ForEach` rows around it.
    public struct ID: Hashable {
        fileprivate var path: [AnyHashable]
    }

    nonisolated(unsafe) public private(set) var id: ID = ID(path: [])
    /// What the view has set with `containerValue(_:_:)`.
    public private(set) var containerValues: ContainerValues = ContainerValues()
    private var content: AnyView

    public var body: some View { content }

    /// Takes a view apart, as far down as its containers. A view of the scene's own is opened only if it has no state.
    package static func all(in view: some View) -> [Subview] {
        if let list = view as? any ViewList { return list.subviews }
        var whole = Subview(content: AnyView(view))
        (view as? any DescribedToContainers)?.describe(in: &whole.containerValues)
        guard FieldLayout.of(type(of: view)).isStatelessComposite else { return [whole] }
        let parts: [Subview] = all(in: view.body)
        return parts.count == 1
            ? [whole.changingValues { $0 = view is any DescribedToContainers ? $0 : parts[0].containerValues }] : parts
    }

    func inside(_ position: some Hashable) -> Subview {
        var nested = self
        nested.id.path.append(AnyHashable(position))
        return nested
    }

    package func modified(by modifier: (AnyView) -> some View) -> Subview {
        var modified = self
        modified.content = AnyView(modifier(content))
        return modified
    }

    package func changingValues(_ change: (inout ContainerValues) -> Void) -> Subview {
        var changed = self
        change(&changed.containerValues)
        return changed
    }
}

/// The views of a block, in order.
public struct SubviewsCollection: RandomAccessCollection {
    /// A run of subviews, which can be shown as it is.
    public typealias SubSequence = SubviewsCollectionSlice

    fileprivate let subviews: [Subview]

    public var startIndex: Int { 0 }
    public var endIndex: Int { subviews.count }

    public subscript(index: Int) -> Subview { subviews[index] }
    public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
        SubviewsCollectionSlice(subviews: subviews[bounds])
    }
}

/// A part of a `SubviewsCollection`.
public struct SubviewsCollectionSlice: RandomAccessCollection {
    fileprivate let subviews: ArraySlice<Subview>

    public var startIndex: Int { subviews.startIndex }
    public var endIndex: Int { subviews.endIndex }

    public subscript(index: Int) -> Subview { subviews[index] }
    public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
        SubviewsCollectionSlice(subviews: subviews[bounds])
    }
}

extension SubviewsCollection: View {
    public var body: some View { self[...] }
}

extension SubviewsCollectionSlice: View {
    public var body: some View { ForEach(subviews) { $0 } }
}

extension Group {
    /// Arranges the separate views that another view stands for.
    public init(subviews view: some View, @ViewBuilder transform: (SubviewsCollection) -> Content) {
        self.init { transform(SubviewsCollection(subviews: Subview.all(in: view))) }
    }
}

extension ForEach where Data == SubviewsCollection, ID == Subview.ID {
    /// A view for each of the separate views that another view stands for.
    public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> Content) {
        self.init(SubviewsCollection(subviews: Subview.all(in: view)), content: content)
    }
}
