/// What a node of an inspected run knows of the source, and of the values that it animates.
@MainActor
final class NodeTrace {
    /// Where the node's own view was written, and the log that said so.
    var origin: (site: Int, log: SiteLog)?
    /// The views that the node's own code has made.
    var log: SiteLog?
    private var histories: [Weak<ValueHistory>] = []
    private var pruningThreshold: Int = 16

    func add(_ history: ValueHistory) {
        if histories.count >= pruningThreshold {
            histories.removeAll { $0.object == nil }
            pruningThreshold = max(16, 2 * histories.count)
        }
        histories.append(Weak(object: history))
    }

    /// Call this when the node is removed.
    func close(at time: Double) {
        for history in histories { history.object?.close(at: time) }
        histories = []
        log?.removeAll()
        if let (site, log) = origin { log.release(site) }
    }
}

extension AnyViewNode {
    var traceForWriting: NodeTrace {
        let trace: NodeTrace = trace ?? NodeTrace()
        self.trace = trace
        return trace
    }

    /// This node and those in whose code it was written, from the inside out.
    final var writtenAncestry: some Sequence<AnyViewNode> { sequence(first: self, next: \.writtenParent) }

    /// This node and those inside it that stand for the same view, as modifiers do for theirs.
    private var modifiedViews: some Sequence<AnyViewNode> {
        sequence(first: self, next: \.writtenContent)
    }

    /// Where the view was written, or else the nearest view around it. A transition goes by the view that it plays for.
    final var site: Int? {
        for node in writtenAncestry {
            if let site: Int = node.trace?.origin?.site { return site }
            if node is TransitionNode, let site: Int = node.modifiedViews.lazy.compactMap(\.trace?.origin?.site).first {
                return site
            }
        }
        return nil
    }

    /// The type of the view that this node is, or modifies.
    final var viewName: String {
        modifiedViews.lazy.compactMap(\.ownName).first ?? ""
    }

    /// Whether the node is part of a toggle, a slider or the like, whose motion is not the scene's.
    final var isInSystemControl: Bool { sequence(first: self, next: \.parent).contains(where: \.isSystemControl) }
}

/// A view of Whirl's own that has a body, and that scenes know by its name. A `UnaryView` is known so too.
package protocol NamedView: View {}
