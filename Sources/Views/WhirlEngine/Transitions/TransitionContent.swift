/// The child of a container, as the body of its transition holds it.
struct TransitionContent: PrimitiveView {
    unowned let node: TransitionNode
    /// Changes with the phase, so that the update always reaches this view then.
    let revision: Int

    func makeNode(in graph: ViewGraph) -> ViewNode<Self> { TransitionContentNode(self, graph: graph) }
}

private final class TransitionContentNode: ViewNode<TransitionContent> {
    private let element: TransitionContentElement

    init(_ view: TransitionContent, graph: ViewGraph) {
        element = TransitionContentElement(of: view.node)
        super.init(graph: graph)
    }

    override var writtenContent: AnyViewNode? { element.node }

    override func appendHandles(to handles: inout [Child]) { handles.append(Child(element)) }

    override func reconcile(with view: TransitionContent?, in context: UpdateContext) {
        element.layoutDirection = context.environment.layoutDirection
        if view != nil { element.takeChild() }
        if element.isParentOfChild { element.node?.passOn(context) }
    }
}

/// Holds the child's element inside its transition. If a body uses its content twice, the latest use lays the element
/// out, and the others show copies of its picture.
final class TransitionContentElement: WrapperElement {
    private(set) weak var node: TransitionNode?
    // The child's own belong to the outer container, and must not reach a stack in the transition's body.
    private var ownTransaction: Transaction?
    private weak var ownDeparture: Departure?

    fileprivate init(of transition: TransitionNode) {
        node = transition
        (transition.child.element.parent as? TransitionContentElement)?.isParentOfChild = false
        super.init(around: transition.child.element)
    }

    override var children: [Element] { isParentOfChild ? [child] : [] }

    override var transitionTransaction: Transaction? {
        get { ownTransaction }
        set { ownTransaction = newValue }
    }

    override var departure: Departure? {
        get { ownDeparture }
        set { ownDeparture = newValue }
    }

    fileprivate func takeChild() {
        guard !isParentOfChild else { return }
        (child.parent as? TransitionContentElement)?.isParentOfChild = false
        isParentOfChild = true
        child.parent = self
        invalidateLayout()
    }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        if isParentOfChild { super.arrange(for: proposal, context: context) }
    }

    override func draw(in context: inout DrawingContext) {
        guard !isParentOfChild else { return child.drawRetained(in: &context) }
        // A change to the child is reported only to its parent.
        context.markVolatile()
        let toOrigin: CGAffineTransform = child.presentationFrame.localToParent.inverted()
        let shift: CGAffineTransform = toOrigin.concatenating(presentationFrame(for: &context).localToParent)
        context.transformed(by: shift, child.drawRetained)
    }

    override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        isParentOfChild && child.hitTest(point, responders: &responders)
    }
}

/// What a transition's body has set in the environment. The child's nodes are not below that body, so the update applies
/// this as it enters them.
@MainActor
final class EnvironmentEdit {
    let edited: EnvironmentValues
    /// The environment that the child's nodes were last given, before the edit.
    var inherited: EnvironmentValues? { last?.inherited }

    private let base: EnvironmentValues
    /// That of the change, until it has been applied.
    private var transaction: Transaction?
    private var last: (inherited: EnvironmentValues, result: EnvironmentValues)?

    init(from base: EnvironmentValues, to edited: EnvironmentValues, with transaction: Transaction) {
        self.base = base
        self.edited = edited
        self.transaction = transaction
    }

    func applied(to context: UpdateContext) -> UpdateContext {
        if !context.environment.isIdentical(to: last?.inherited) {
            last = (context.environment, context.environment.merging(edited, madeFrom: base))
        }
        var context = context
        context.environment = last?.result ?? context.environment
        context.transaction = transaction.take() ?? context.transaction
        return context
    }
}
