/// Lays out a container's children, and draws them in order with those that are leaving.
package final class ContainerElement<Layout: WhirlEngine.Layout>: LayoutContainer<Layout> {
    /// The present children that the layout shows, if it has hidden some.
    private var shown: [Element]?
    private var cachedDrawn: [Element]?
    /// Those that are new, or whose inside has changed since they were placed.
    private var childrenToPlace: [Element] = []

    package override var children: [Element] { shown ?? present }
    override var drawnChildren: [Element] { drawn }

    /// The leaving and the shown children, back to front.
    private var drawn: [Element] {
        if let cachedDrawn { return cachedDrawn }
        var drawn: [Element] = leaving.isEmpty ? children : leaving + children
        if drawn.contains(where: { $0.traits.zIndex != 0 }) {
            drawn = zip(drawn, drawn.map(\.traits.zIndex)).sorted { $0.1 < $1.1 }.map(\.0)
        }
        cachedDrawn = drawn
        return drawn
    }

    override func childDidChange(_ child: Element, role: ChildRole) {
        super.childDidChange(child, role: role)
        cachedDrawn = nil
        if role == .present { shown = nil }
        invalidatePlacementOfSomeChildren()
        if placementNeed != .all, role != .gone { childrenToPlace.append(child) }
    }

    package override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        childrenToPlace = []
        placeChildren(for: proposal, context: context)
        if layoutProperties.hidesUnplacedSubviews {
            for child in present { child.visibility?.isShown = child.placement != nil }
            shown = present.filter { $0.placement != nil }
            cachedDrawn = nil
        }
        for element in leaving { element.placeAgain(context: context) }
    }

    override func childNeedsPlacement(_ child: Element) { childrenToPlace.append(child) }

    override func arrangeChangedChildren(for proposal: ProposedViewSize, context: LayoutContext) {
        let changed: [Element] = childrenToPlace
        childrenToPlace = []
        for child in changed {
            switch child.role {
            case .present: placeChild(child, for: proposal, context: context)
            case .leaving, .gone: child.placeAgain(context: context)
            case nil: break
            }
        }
    }

    package override func draw(in context: inout DrawingContext) {
        for child in drawn { child.drawRetained(in: &context) }
    }

    package override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        drawn.reversed().contains { $0.role == .present && $0.hitTest(point, responders: &responders) }
    }
}
