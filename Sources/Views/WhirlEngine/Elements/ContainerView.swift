/// How a container measures and places any number of elements during layout. An unequal value causes a new layout.
@MainActor
package protocol ContainerLayout: Equatable {
    /// The axis along which spacers expand, or nil if the layout is not a stack along one axis.
    var axis: Axis? { get }
    /// The axis along which a `ForEach` inside makes only the rows that can be seen; nil makes them all.
    var lazyAxis: Axis? { get }
    func cellsPerLine(in size: CGSize) -> Int
    /// The children to lay out and show, if not all of them.
    func selection(from children: [Element], for proposal: ProposedViewSize) -> [Element]?
    func size(of children: [Element], for proposal: ProposedViewSize) -> CGSize
    func place(_ children: [Element], in frame: CGRect, proposal: ProposedViewSize, context: LayoutContext)
}

extension ContainerLayout {
    package var lazyAxis: Axis? { nil }
    package func selection(from children: [Element], for proposal: ProposedViewSize) -> [Element]? { nil }
    package func cellsPerLine(in size: CGSize) -> Int { 1 }
}

/// A view that the update turns into one element, whose children are its content's elements. Stacks are made of it.
package struct ContainerView<Layout: ContainerLayout, Content: View>: PrimitiveView {
    package let layout: Layout
    package let content: Content

    package init(layout: Layout, content: Content) {
        self.layout = layout
        self.content = content
    }

    package func makeNode(in graph: ViewGraph) -> ViewNode<Self> { ContainerNode(self, graph: graph) }
}

/// Owns a `ContainerElement`, and gives it the content's elements whenever an update changes that list.
private final class ContainerNode<Layout: ContainerLayout, Content: View>: ParentNode<
    ContainerView<Layout, Content>, Content
>
{
    private let element: ContainerElement<Layout>

    init(_ view: ContainerView<Layout, Content>, graph: ViewGraph) {
        element = ContainerElement(layout: view.layout, graph: graph)
        super.init(content: view.content, graph: graph)
    }

    override var children: [AnyViewNode] { [content] + element.transitions.values.flatMap(\.nodes) }
    override var ownsElements: Bool { true }

    override func appendElements(to elements: inout [Element]) { elements.append(element) }

    override func remove() {
        element.removeTransitions()
        super.remove()
    }

    override func reconcile(with view: ContainerView<Layout, Content>?, in context: UpdateContext) {
        if let view, view.layout != element.layout { element.layout = view.layout }
        var context = context
        context.lazyAxis = element.layout.lazyAxis
        content.update(to: view?.content, in: context)
        for transition in element.transitions.values { transition.revisit(in: context) }
        if structureIsStale { element.setChildren(content.elements, owner: self, in: context) }
        structureIsStale = false
    }
}
