/// A view that the update turns into one element, whose children are its content's elements. Stacks are made of it.
package struct ContainerView<Layout: WhirlEngine.Layout, Content: View>: PrimitiveView {
    package let layout: Layout
    package let content: Content

    package init(layout: Layout, content: Content) {
        self.layout = layout
        self.content = content
    }

    package func makeNode(in graph: ViewGraph) -> ViewNode<Self> { ContainerNode(self, graph: graph) }
}

/// Owns a `ContainerElement`, and gives it each of the content's handles that an update changes. It puts a
/// `TransitionNode` above each child that needs one.
private final class ContainerNode<Layout: WhirlEngine.Layout, Content: View>: ParentNode<
    ContainerView<Layout, Content>, Content
>
{
    private let element: ContainerElement<Layout>
    /// By the element of the child's handle.
    private var transitions: [ObjectIdentifier: TransitionNode] = [:]
    /// Kept so that a change to one transition of thousands visits that one alone.
    private var transitionsToVisit: [TransitionNode] = []
    /// Nil unless the container is lazy.
    private var rowVisibility: RowVisibilityNode?

    init(_ view: ContainerView<Layout, Content>, graph: ViewGraph) {
        element = ContainerElement(layout: view.layout, graph: graph)
        super.init(content: view.content, graph: graph)
    }

    override var children: [AnyViewNode] { [content] + allTransitions + (rowVisibility.map { [$0] } ?? []) }
    override var ownsElements: Bool { true }

    /// In an order that is the same in every run.
    private var allTransitions: [TransitionNode] {
        transitions.isEmpty ? [] : transitions.values.sorted { $0.child.element.serial < $1.child.element.serial }
    }

    /// The element's children, in the order written.
    private var orderedChildren: [Element] {
        content.handles.map { transition(of: $0)?.element ?? $0.element }.filter { $0.role != nil }
    }

    override func appendHandles(to handles: inout [Child]) { handles.append(Child(element)) }

    override func childNeedsVisit(_ child: AnyViewNode) {
        if child !== content, let transition = child as? TransitionNode { transitionsToVisit.append(transition) }
    }

    override func reconcile(with view: ContainerView<Layout, Content>?, in context: UpdateContext) {
        if let view { element.setLayout(view.layout) }
        element.layoutDirection = context.environment.layoutDirection
        var context = context
        context.lazyAxis = element.layoutProperties.lazyAxis
        content.update(to: view?.content, in: context)
        let visited: [TransitionNode] = transitions.isEmpty ? [] : revisitTransitions(in: context)
        for handle in takeChangedHandles() { take(handle, in: context) }
        for transition in visited where transition.needsAdoption && !transition.isRemoved {
            take(transition.child, in: context)
        }
        if !hasAppeared {
            element.keepOrderOfAdoption()
        } else if element.needsOrder {
            element.setOrder { [weak self] in self?.orderedChildren }
        }
        if let axis: Axis = context.lazyAxis {
            rowVisibility = rowVisibility ?? RowVisibilityNode(of: element, along: axis, rows: content)
        }
    }

    private func revisitTransitions(in context: UpdateContext) -> [TransitionNode] {
        let waiting: [TransitionNode] = environmentChanged ? allTransitions : transitionsToVisit
        transitionsToVisit = []
        for transition in waiting where !transition.isRemoved { transition.revisit(in: context) }
        return waiting
    }

    private func transition(of child: Child) -> TransitionNode? {
        transitions.isEmpty ? nil : transitions[ObjectIdentifier(child.element)]
    }

    /// Brings the element up to date with one handle.
    private func take(_ handle: Child, in context: UpdateContext) {
        let known: TransitionNode? = transition(of: handle)
        let wasChild: Bool = handle.element.role != nil
        element.release(known?.element ?? handle.element)
        guard !handle.isRemoved else {
            transitions.removeValue(forKey: ObjectIdentifier(handle.element))?.remove()
            return
        }
        var child: Child = handle
        child.setMemberIfNeeded(content)
        // As since iOS 16, a view leaves by the transition that it had, even if a modifier around its `id` has another.
        if child.element.departure != nil { child.traits = child.element.traits }
        child.element.traits = child.traits
        let mayHide: Bool = context.lazyAxis != nil || element.layoutProperties.hidesUnplacedSubviews
        if mayHide, child.element.visibility == nil { child.element.visibility = ChildVisibility() }
        let transition: TransitionNode? = updateTransition(of: child, known: known, wasChild: wasChild, in: context)
        if let transition, known == nil { transitions[ObjectIdentifier(child.element)] = transition }
        let role: ChildRole =
            child.element.departure == nil ? .present : transition?.isLeaving == true ? .leaving : .gone
        element.adopt(transition?.element ?? child.element, as: role)
    }

    /// Starts or turns a child's transition, if the child has been inserted, removed or brought back.
    ///
    /// A built-in transition leaves a present view as it is, so its node is made only when it first has to play.
    private func updateTransition(of child: Child, known: TransitionNode?, wasChild: Bool, in context: UpdateContext)
        -> TransitionNode?
    {
        let change: Transaction? = child.element.transitionTransaction.take()
        let isRemoved: Bool = child.element.departure != nil
        let isNew: Bool = known == nil && !wasChild
        let transition: AnyTransition = child.traits.transition
        let plays: Bool =
            isNew
            ? element.isPlaced && transition.mayAnimate(.willAppear, in: change ?? Transaction())
            : change.map { transition.mayAnimate(.didDisappear, in: $0) } == true
        if isNew, !plays, element.isPlaced, context.lazyAxis == nil, let change {
            graph.hintIfUnanimated(child.traits, of: child.member, in: change)
        }
        if isRemoved, !child.element.isPlaced { return known }
        guard known != nil || plays || !transition.isBuiltIn else { return nil }

        let node: TransitionNode = known ?? TransitionNode(for: child, in: self)
        if isNew, plays {
            node.insert(with: change ?? Transaction(), in: context)
        } else {
            node.update(to: child, in: context)
            if !isNew, let change { node.turn(with: change, in: context) }
        }
        return node
    }
}
