extension Element {
    /// From the space of this element's frame to the scene's.
    package final var sceneTransform: ProjectionTransform { Self.concatenating(ancestors.compactMap(\.childTransform)) }

    /// From the space of this element's frame to that of another's, or of the scene, as layout sees them. Transforms that
    /// both are under are left out, so it holds even while one of them scales to nothing.
    /// - Parameter isFinal: whether to take the transforms as they will be when their animations have ended.
    package final func transform(to other: Element?, isFinal: Bool = false) -> ProjectionTransform {
        var own: [Element] = Array(ancestors)
        var theirs: [Element] = other.map { Array($0.ancestors) } ?? []
        while let shared: Element = own.last, shared === theirs.last { _ = (own.removeLast(), theirs.removeLast()) }
        return Self.layoutTransform(through: own, isFinal: isFinal)
            .concatenating(Self.layoutTransform(through: theirs, isFinal: isFinal).inverted())
    }

    /// Layout ignores the effects in a transition's body, which often scale a view to nothing just as it is first placed.
    private static func layoutTransform(through ancestors: [Element], isFinal: Bool) -> ProjectionTransform {
        var transitionRoot: Element?
        var transforms: [ProjectionTransform] = []
        for ancestor in ancestors {
            if let content = ancestor as? TransitionContentElement { transitionRoot = content.node?.element }
            if let own: ProjectionTransform = isFinal
                ? ancestor.finalChildLayoutTransform : ancestor.childLayoutTransform
            {
                transforms.append(
                    transitionRoot == nil ? own : ProjectionTransform(ancestor.presentationFrame.localToParent))
            }
            if ancestor === transitionRoot { transitionRoot = nil }
        }
        return concatenating(transforms)
    }

    private static func concatenating(_ transforms: [ProjectionTransform]) -> ProjectionTransform {
        transforms.reduce(ProjectionTransform()) { $0.concatenating($1) }
    }

    package final var frameInScene: CGRect { sceneTransform.project(presentationFrame) ?? .zero }
}
