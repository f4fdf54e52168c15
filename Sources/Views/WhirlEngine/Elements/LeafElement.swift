/// A view with no views inside it, such as a text or a shape. Its first update makes one element, and later updates
/// change that element.
package protocol LeafView: PrimitiveView {
    associatedtype Leaf: LeafElement
    func makeElement(in context: UpdateContext) -> Leaf
    func update(_ element: Leaf, in context: UpdateContext)
}

extension LeafView {
    package func makeNode(in graph: ViewGraph) -> ViewNode<Self> { LeafNode(self, graph: graph) }
}

/// The element of a `LeafView`. It can track state that is read after the update, during layout or drawing.
@_spi(Engine) open class LeafElement: Element {
    /// Not weak, for the same reason as `parent`. The node clears it as it ends.
    nonisolated(unsafe) fileprivate unowned var node: AnyViewNode?
    fileprivate var updateTime: Double = 0

    package final override var firstLeafNode: AnyViewNode? { node }

    /// The type that a scene's author knows the view by; nil if it draws nothing of its own.
    open var viewName: String? { nil }

    override open var listsFrame: Bool { viewName != nil }

    /// Whether its whole frame can be picked, as that of a text, and not only what it draws.
    open var isPickedByFrame: Bool { false }

    /// Whether each item that it draws comes from a call in a scene's code.
    open var isDrawnByCalls: Bool { false }

    /// Whether it is a text that is cut short.
    open var isTruncated: Bool { false }

    /// Whether the element is inside a timeline that stands still until the scene's next step. Its drawing code may
    /// advance a simulation, and must not run now.
    package final var waitsForStep: Bool {
        guard let node, graph.steps.isBetweenSteps(at: graph.time) else { return false }
        return sequence(first: node, next: \.parent).contains { $0.awaitedPhases.contains(.tick) }
    }

    /// Runs a scene's own drawing code. When any state that the code read changes, `discardDrawings` is called.
    /// - Parameter isMoving: whether the drawing changes in every frame, with no update.
    package final func tracking<Result>(isMoving: Bool = false, _ work: () -> Result) -> Result {
        if !graph.isUpdating { graph.random?.beginDrawing(of: serial, changedAt: isMoving ? graph.time : updateTime) }
        guard let node else { return work() }
        return node.evaluate(work)
    }
}

/// Owns a `LeafView`'s element, and passes each update on to it.
private final class LeafNode<V: LeafView>: ViewNode<V> {
    private var view: V
    /// A `V.Leaf`.
    nonisolated(unsafe) private var element: LeafElement?

    init(_ view: V, graph: ViewGraph) {
        self.view = view
        super.init(graph: graph)
    }

    deinit { element?.node = nil }

    /// The body of a colour or a gradient is a filled rectangle, two nodes further in, but it goes by its own name.
    override var ownName: String? {
        let isStyle: Bool = parent?.typeWithBody != nil && parent?.parent?.typeWithBody is any NamedView.Type
        return isStyle ? parent?.parent?.ownName : element?.viewName
    }

    override func appendHandles(to handles: inout [Child]) {
        if let element { handles.append(Child(element)) }
    }

    override func reconcile(with newView: V?, in context: UpdateContext) {
        reconcile(withNew: newView ?? view, in: context)
    }

    override func reconcile(withNew newView: V, in context: UpdateContext) {
        view = newView
        guard let element else {
            element = view.makeElement(in: context)
            element?.node = self
            element?.layoutDirection = context.environment.layoutDirection
            element?.updateTime = graph.time
            return
        }
        if isDirty { element.discardDrawings() }
        isDirty = false
        if !context.graph.isReconfiguring { element.updateTime = context.graph.time }
        if environmentChanged { element.layoutDirection = context.environment.layoutDirection }
        newView.update(unsafeDowncast(element, to: V.Leaf.self), in: context)
        element.setNeedsDisplay()
    }
}
