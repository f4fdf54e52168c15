import Observation

/// Tracks which nodes have read a piece of state. A change marks exactly those nodes dirty, for the next update to
/// evaluate again.
///
/// It belongs to the main actor: a change made elsewhere is forwarded there, and a read made elsewhere is not tracked.
package final class Dependency: @unchecked Sendable {
    private var readers: [ObjectIdentifier: Weak<AnyViewNode>] = [:]
    private var pruningThreshold: Int = 16

    /// For a view's own state, which node came first tells whether it lies inside a view that is leaving.
    private let serial: Int

    package init(serial: Int = 0) {
        self.serial = serial
    }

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
            for reader in readers.values { reader.object?.prepareForChange() }
            let stale: [ObjectIdentifier: Weak<AnyViewNode>] = readers
            readers = [:]
            for reader in stale.values { reader.object?.invalidate(by: serial) }
        }
    }
}

/// Ends a node's last `withObservationTracking` when the node is evaluated again or removed. Observation stops tracking
/// only when a tracked property changes, so each node also tracks this object's counter, which `cancel` changes.
@Observable
final class ObservationCanceller: @unchecked Sendable {
    private var generation: Int = 0
    @ObservationIgnored private(set) var isCancelling: Bool = false

    func track() { _ = generation }

    func cancel() {
        isCancelling = true
        generation &+= 1
        isCancelling = false
    }
}

extension AnyViewNode {
    fileprivate static var evaluating: AnyViewNode?

    /// Runs a scene's own code, such as a body, and makes this node depend on the state and objects that it reads.
    final func evaluate<Result>(_ work: () -> Result) -> Result {
        let outer: AnyViewNode? = AnyViewNode.evaluating
        AnyViewNode.evaluating = self
        defer { AnyViewNode.evaluating = outer }
        isDirty = false
        if graph.random != nil { keepRandomNumbers() }
        observation?.cancel()
        return withObservationTracking(
            {
                observation?.track()
                return work()
            }, onChange: makeObserver())
    }

    /// A view that is evaluated again only for a new size or appearance gets the numbers that it had.
    private func keepRandomNumbers() {
        if graph.isReconfiguring, let randomPosition {
            SceneRandom.position = randomPosition
        } else {
            randomPosition = SceneRandom.position
        }
    }

    fileprivate func prepareForChange() {
        if !isRemoved { graph.prepareForChange() }
    }

    /// Called only if something observable was read, since `onChange` is an autoclosure.
    private func makeObserver() -> @Sendable () -> Void {
        let canceller: ObservationCanceller = observation ?? ObservationCanceller()
        observation = canceller
        let changed: @MainActor () -> Void = { [weak self] in
            ViewGraph.current?.note(.changesState)
            self?.prepareForChange()
            self?.invalidate(by: 0)
        }
        return { [weak canceller] in
            guard MainQueue.isCurrent else { return DispatchQueue.main.async(execute: changed) }
            if canceller?.isCancelling == false { MainActor.assumeIsolated(changed) }
        }
    }
}
