/// What an update passes down the tree of nodes. A modifier changes its own copy, which affects only the views inside.
package struct UpdateContext {
    package let graph: ViewGraph
    package var environment: EnvironmentValues
    package var transaction: Transaction
    /// Set if the nearest container is lazy.
    var lazyAxis: Axis?
    /// Inside a view that is leaving, changes to state with a lower serial are held back.
    var oldestLiveState: Int = 0

    func with(_ transaction: Transaction) -> UpdateContext {
        var context = self
        context.transaction = transaction
        return context
    }
}

/// The lasting counterpart of a view value: its identity, its state, and the elements that it puts on screen.
///
/// Nodes form the first of the engine's two trees. The update, which follows input and precedes layout, reconciles them
/// with new view values, and they in turn make and change the tree of `Element`s.
@MainActor
package class AnyViewNode {
    unowned let graph: ViewGraph
    /// Not weak, for the same reason as an element's. `remove` clears it.
    unowned var parent: AnyViewNode?
    /// Something that this node read has changed.
    var isDirty: Bool = false
    /// The serial of the newest state that has made the node dirty; 0 for an object, and `.max` for time.
    fileprivate var dirtiedBy: Int = 0
    /// The graph's next serial number when this node appeared. State with a lower serial was made before the node.
    fileprivate(set) var birth: Int = 0
    /// As of the last update.
    fileprivate(set) var environment: EnvironmentValues?
    /// This node or a descendant is dirty, so the next update must not skip this subtree.
    var needsVisit: Bool = false
    /// If the node owns elements, the handles that have changed below it in this update, in the order of the changes.
    var changedHandles: [Child] = []
    /// The phases in which the scheduler is to call `perform(in:)`.
    var awaitedPhases: FramePhaseSet = FramePhaseSet()
    /// Nil unless the node is part of a listing, in which the serial identifies it.
    var listing: (serial: Int, bodies: ListedBodies)?
    /// Set while the transition of this node's one view changes the environment.
    var environmentEdit: EnvironmentEdit?
    var observation: ObservationLink?
    /// Where the random numbers stood when the node was last evaluated.
    var randomPosition: SceneRandom.Position?
    /// Set only in a run that is inspected.
    final var trace: NodeTrace?
    private(set) var isRemoved: Bool = false

    init(graph: ViewGraph) {
        self.graph = graph
    }

    var children: [AnyViewNode] { [] }

    /// The children that the scene has given identifiers, with `id(_:)` or `ForEach`.
    var identifiedChildren: [(id: AnyHashable, node: AnyViewNode)] { [] }

    /// Where the view with an identifier would be, if it is in a row that this node has left out of a lazy container.
    func estimatedPlace(ofOmitted identifier: AnyHashable) -> IdentifiedPlace? { nil }

    /// The type of the view, if it has a body.
    var typeWithBody: (any View.Type)? { nil }

    /// The name by which a scene's author knows the view; nil for a modifier, a block or the like.
    var ownName: String? { nil }

    /// The node in whose code, or around whose view, this one's view was written.
    var writtenParent: AnyViewNode? { parent }

    /// The node of the view that this one modifies.
    var writtenContent: AnyViewNode? { children.first }

    /// Whether the node makes its content a toggle, a slider or the like.
    var isSystemControl: Bool { false }

    /// Whether the node contains or wraps its descendants' elements, so that its ancestors see only the node's own.
    var ownsElements: Bool { false }

    /// Appends a handle to each view of this subtree, in the order written.
    func appendHandles(to handles: inout [Child]) {
        for child in children { child.appendHandles(to: &handles) }
    }

    /// Adds what this node has to say to a handle that passes through it from one of its children.
    func annotate(_ handle: inout Child, from child: AnyViewNode) {}

    /// The same for a node in a listing, which has no elements.
    func appendSubviews(to subviews: inout [Subview]) {
        for child in children { child.appendSubviews(to: &subviews) }
    }

    /// Updates whatever is dirty at or below this node, whose view has not changed.
    func revisit(in context: UpdateContext) {}

    /// Called in a phase that the node was queued for. By default it marks the node dirty.
    func perform(in phase: FramePhase) { invalidate() }

    /// The view must be of the type that the node was made for.
    final func update<V: View>(toErased view: V, in context: UpdateContext) {
        unsafeDowncast(self, to: ViewNode<V>.self).update(to: view, in: context)
    }

    final func makeChild<V: View>(for view: V) -> ViewNode<V> {
        if let listing { return makeListedChild(for: view, opening: listing.bodies) }
        let child: ViewNode<V> = graph.makeNode(for: view)
        child.parent = self
        return child
    }

    final func makeErasedChild(for view: some View) -> AnyViewNode { makeChild(for: view) }

    /// Marks the node dirty, and its ancestors as needing a visit.
    /// - Parameter state: the serial of the state that has changed.
    final func invalidate(by state: Int = .max) {
        dirtiedBy = isDirty ? max(dirtiedBy, state) : state
        isDirty = true
        setNeedsVisit()
    }

    /// Has the next update visit the changes that were held back while the subtree was leaving.
    final func resumeUpdates() {
        if isDirty { setNeedsVisit() }
        for child in children { child.resumeUpdates() }
    }

    func setNeedsVisit() {
        var node = self
        while !node.needsVisit {
            node.needsVisit = true
            guard let parent: AnyViewNode = node.parent else { return }
            parent.childNeedsVisit(node)
            node = parent
        }
    }

    /// Lets a node with many children note which of them the next update must visit.
    func childNeedsVisit(_ child: AnyViewNode) {}

    /// Notes on this node's elements the transaction with which their container is to insert them.
    final func recordInsertion(in context: UpdateContext) {
        for element in elements where element.departure == nil { element.transitionTransaction = context.transaction }
    }

    /// Ends the node and its descendants at once.
    func remove() {
        isRemoved = true
        parent = nil
        observation?.cancel()
        trace?.close(at: graph.time)
        for child in children { child.remove() }
    }
}

/// A node for one type of view, which an update can hand new values of that type.
package class ViewNode<V: View>: AnyViewNode {
    private(set) var environmentChanged: Bool = false
    private(set) var hasAppeared: Bool = false

    /// Reconciles the node, unless its view and environment are unchanged and nothing in its subtree is dirty.
    /// - Parameter view: nil when the view is unchanged.
    final func update(to view: V?, in context: UpdateContext) {
        if !hasAppeared, context.graph.recorder != nil, let view { SiteLog.locate(view, of: self) }
        visit(hasNewView: view != nil, in: context) { reconcile(with: view, in: $0) }
    }

    final func update(to view: V, in context: UpdateContext) {
        if !hasAppeared, context.graph.recorder != nil { SiteLog.locate(view, of: self) }
        visit(hasNewView: true, in: context) { reconcile(withNew: view, in: $0) }
    }

    final override func revisit(in context: UpdateContext) {
        visit(hasNewView: false, in: context) { reconcile(with: nil, in: $0) }
    }

    /// Brings the children and elements up to date. The first call always has a view.
    func reconcile(with view: V?, in context: UpdateContext) {}

    /// The same. Making the view optional copies it with all the views inside, so the commonest nodes override this.
    func reconcile(withNew view: V, in context: UpdateContext) { reconcile(with: view, in: context) }

    @inline(__always)
    private func visit(hasNewView: Bool, in context: UpdateContext, _ reconcile: (UpdateContext) -> Void) {
        guard let environmentEdit else { return visitIfNeeded(hasNewView: hasNewView, in: context, reconcile) }
        visitIfNeeded(hasNewView: hasNewView, in: environmentEdit.applied(to: context), reconcile)
    }

    @inline(__always)
    private func visitIfNeeded(hasNewView: Bool, in context: UpdateContext, _ reconcile: (UpdateContext) -> Void) {
        environmentChanged = !context.environment.isIdentical(to: environment)
        guard hasNewView || needsVisit || environmentChanged else { return }
        assert(graph.scheduler.phase != .drawing, "drawing must not update a node")
        if environmentChanged { environment = context.environment }
        needsVisit = false
        if !hasAppeared { birth = graph.nextSerial }
        let isHeldBack: Bool = dirtiedBy < context.oldestLiveState && isDirty && !hasNewView
        if isHeldBack { isDirty = false }
        let outer: Unmanaged<AnyViewNode>? = context.graph.unretainedUpdatingNode
        context.graph.unretainedUpdatingNode = .passUnretained(self)
        reconcile(context)
        context.graph.unretainedUpdatingNode = outer
        if isHeldBack { isDirty = true }
        hasAppeared = true
    }
}

/// A node with a single child that is never replaced. Containers and modifiers pass their updates on to it.
class ParentNode<V: View, Content: View>: ViewNode<V> {
    let content: ViewNode<Content>

    init(content: Content, graph: ViewGraph) {
        self.content = graph.makeNode(for: content)
        super.init(graph: graph)
        self.content.parent = self
    }

    override var children: [AnyViewNode] { [content] }

    override func appendHandles(to handles: inout [Child]) { content.appendHandles(to: &handles) }

    /// The content's handles that have changed in this update. In the first, that is all of them, in order.
    final func takeChangedHandles() -> [Child] {
        defer { changedHandles = [] }
        return hasAppeared ? changedHandles : content.handles
    }
}
