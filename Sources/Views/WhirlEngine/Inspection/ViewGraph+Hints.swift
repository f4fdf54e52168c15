/// Hints at changes that jump, though they have an animation or a transition beside them.
extension ViewGraph {
    /// Call this when a value changes inside an `animation(_:value:)` that watches something else. It hints once in a run.
    func hintAtUnchangedValue(between old: Any, and new: Any) {
        guard lastSlideTime != time, let node: AnyViewNode = updatingNode, !node.isInSystemControl,
            (new as? Opacity)?.isListed != false
        else { return }
        // Only layout tells whether an animation further in takes an offset over.
        scheduler.enqueue(in: .actions) { [unowned self] in
            guard !hasHintedAtValue, !node.elements.contains(where: \.hasMovingFrame) else { return }
            hasHintedAtValue = true
            let changed: NamedValue? = zip(NamedValue.all(in: old), NamedValue.all(in: new)).first { $0 != $1 }?.0
            let subject: String = (changed.map { "The \($0.shortName) of " } ?? "") + node.viewName
            post(.hint("\(subject) jumped: the value that its animation(_:value:) watches did not change."))
        }
    }

    /// Call this when a view is inserted or removed, and its transition does not play.
    func hintIfUnanimated(_ traits: ContainerValues, of node: AnyViewNode?, in transaction: Transaction) {
        guard transaction.isUnanimatedByDefault, lastSlideTime != time, traits.hasTransition,
            traits.transition != .identity, let node,
            !node.isInSystemControl
        else { return }
        post(.hint("\(node.viewName) jumped: its transition has no animation. Make the change in withAnimation."))
    }
}
