/// Tracks which nodes have read a piece of state. A change marks exactly those nodes dirty, for the next update to
/// evaluate again.
///
/// It belongs to the main actor: a change made elsewhere is forwarded there, and a read made elsewhere is not tracked.
package final class Dependency: @unchecked Sendable {
    private var readers: [ObjectIdentifier: Weak<AnyViewNode>] = [:]
    private var pruningThreshold: Int = 16
    /// The graph of the readers that were last marked dirty.
    private var lastGraph: GraphHandle?

    /// For a view's own state, which node came first tells whether it lies inside a view that is leaving.
    private var serial: Int

    package init(serial: Int = 0) {
        self.serial = serial
    }

    /// Makes this the state of the view that is being updated, which goes on following it while it leaves.
    @MainActor
    package func becomeOwnState(in context: UpdateContext) { serial = context.graph.makeSerial() }

    /// Adds the node that is being evaluated, if any, to the readers.
    package func recordRead() {
        guard MainQueue.isCurrent else { return }
        MainActor.assumeIsolated {
            guard let node = AnyViewNode.evaluating else { return }
            readers[ObjectIdentifier(node)] = Weak(object: node)
            guard readers.count > pruningThreshold else { return }
            readers = readers.filter { $0.value.object != nil }
            pruningThreshold = max(16, readers.count * 2)
        }
    }

    /// Marks the readers dirty, and forgets them until they read again. Call this before the value changes, so that
    /// earlier changes can still be applied with their own animation.
    package func willChange() {
        guard MainQueue.isCurrent else { return DispatchQueue.main.async { self.willChange() } }
        MainActor.assumeIsolated {
            ViewGraph.current?.note(.changesState)
            // Readers that have not read again since the last change are forgotten, but must not take this one with it.
            if let graph: ViewGraph = lastGraph?.graph, graph.pendingTransaction != nil { graph.prepareForChange() }
            for reader in readers.values { reader.object?.prepareForChange() }
            let stale: [ObjectIdentifier: Weak<AnyViewNode>] = readers
            readers = [:]
            for case let reader? in stale.values.lazy.map(\.object) {
                reader.invalidate(by: serial)
                if !reader.isRemoved { lastGraph = reader.graph.handle }
            }
        }
    }
}

extension AnyViewNode {
    private(set) static var evaluating: AnyViewNode?

    /// Runs a scene's own code, such as a body, and makes this node depend on the state and objects that it reads.
    final func evaluate<Result>(_ work: () -> Result) -> Result {
        let outer: AnyViewNode? = AnyViewNode.evaluating
        AnyViewNode.evaluating = self
        defer { AnyViewNode.evaluating = outer }
        isDirty = false
        trace?.log?.removeAll()
        if graph.random != nil { keepRandomNumbers() }
        return trackingObservation(work)
    }

    /// A view that is evaluated again only for a new size or appearance gets the numbers that it had.
    private func keepRandomNumbers() {
        if graph.isReconfiguring, let randomPosition {
            SceneRandom.position = randomPosition
        } else {
            randomPosition = SceneRandom.position
        }
    }

    final func prepareForChange() {
        if !isRemoved { graph.prepareForChange() }
    }
}
