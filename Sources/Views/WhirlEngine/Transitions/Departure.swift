/// A view that has been removed, and lives on until its transitions end. It takes no room and no input.
///
/// It follows time and its own state, but not state from outside: the row of a deleted item must not look it up again.
@MainActor
final class Departure {
    let node: AnyViewNode
    fileprivate let environment: EnvironmentValues
    fileprivate private(set) var isOver: Bool = false
    fileprivate private(set) var isCancelled: Bool = false
    private var playingCount: Int = 0

    fileprivate init(of node: AnyViewNode, elements: [Element], in context: UpdateContext) {
        self.node = node
        environment = node.environmentEdit?.inherited ?? node.environment ?? context.environment
        for element in elements {
            element.departure = self
            element.transitionTransaction = context.transaction
        }
        // Containers start their transitions in this update, which comes before the actions.
        context.graph.scheduler.enqueue(in: .actions) { [weak self] in self?.finishIfIdle() }
    }

    func transitionDidBegin() { playingCount += 1 }

    func transitionDidEnd() {
        playingCount -= 1
        finishIfIdle()
    }

    /// Brings the view back, with its state.
    fileprivate func cancel(in context: UpdateContext) {
        isOver = true
        isCancelled = true
        for element in node.elements where element.departure === self {
            element.departure = nil
            element.transitionTransaction = context.transaction
        }
        node.resumeUpdates()
    }

    private func finishIfIdle() {
        guard playingCount == 0, !isOver, !node.isRemoved else { return }
        isOver = true
        node.graph.prepareForChange()
        node.parent?.setNeedsVisit()
        node.remove()
    }
}

/// The children that a branch or a `ForEach` has removed, by the identity under which they may come back.
@MainActor
struct Departures<Key: Hashable> {
    private var inOrder: [Departure] = []
    private var byKey: [Key: Departure] = [:]

    var nodes: [AnyViewNode] { inOrder.filter { !$0.isOver }.map(\.node) }

    /// A view that has ended keeps its handles until an update has reported that.
    func appendHandles(to handles: inout [Child], of parent: AnyViewNode) {
        for departure in inOrder where !departure.isCancelled { parent.appendHandles(of: departure.node, to: &handles) }
    }

    /// Removes a node at once, unless a transition may need it.
    mutating func add(_ node: AnyViewNode, key: Key, in context: UpdateContext) {
        let handles: [Child] = node.handles
        let elements: [Element] = handles.map(\.element).filter { $0.departure == nil }
        guard
            elements.contains(where: { $0.isPlaced && $0.transition.mayAnimate(.didDisappear, in: context.transaction) }
            )
                // Without a transition, the view must still last through this layout, for a `matchedGeometryEffect`.
                || context.transaction.animation != nil && !elements.isEmpty
        else {
            if context.lazyAxis == nil, let element: Element = elements.first, element.isPlaced {
                context.graph.hintIfUnanimated(element.outermost.traits, of: node, in: context.transaction)
            }
            node.parent?.reportRemoval(of: handles)
            return node.remove()
        }
        inOrder.append(Departure(of: node, elements: elements, in: context))
        byKey[key] = inOrder.last
    }

    /// The node that is leaving under a key, which then turns back.
    mutating func recall(_ key: Key, in context: UpdateContext) -> AnyViewNode? {
        guard !byKey.isEmpty, let departure: Departure = byKey.removeValue(forKey: key), !departure.isOver else {
            return nil
        }
        departure.cancel(in: context)
        return departure.node
    }

    mutating func revisit(of parent: AnyViewNode, in context: UpdateContext) {
        guard !inOrder.isEmpty else { return }
        if inOrder.contains(where: \.isOver) {
            for departure in inOrder where departure.isOver && !departure.isCancelled {
                parent.reportRemoval(of: departure.node.handles)
            }
            inOrder.removeAll(where: \.isOver)
            byKey = byKey.filter { !$0.value.isOver }
        }
        for departure in inOrder {
            var context = context
            context.environment = departure.environment
            context.oldestLiveState = departure.node.birth
            departure.node.revisit(in: context)
        }
    }
}

extension Element {
    /// The transition that the container will find, through the modifiers around this element.
    var transition: AnyTransition { outermost.traits.transition }
}
