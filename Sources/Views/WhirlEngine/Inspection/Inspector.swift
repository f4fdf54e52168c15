/// Answers an `InspectionRequest` from the two trees, after the frame has been drawn.
@MainActor
struct Inspector {
    /// More outlines than this would hide the views.
    private static let outlineLimit: Int = 60
    private static let viewLimit: Int = 100

    let graph: ViewGraph
    let recorder: AnimationRecorder

    func report(for request: InspectionRequest) -> InspectionReport {
        var report = InspectionReport()
        report.animations = recorder.takeSummaries()
        report.point = request.point
        if let point: CGPoint = request.point, let root: Element = graph.rootElement {
            report.viewsAtPoint = Array(views(in: root, at: point, reach: request.reach).prefix(Self.viewLimit))
        }
        if let serial: Int = request.chosenView, let leaf: LeafElement = leaves.first(where: { $0.serial == serial }) {
            report.chosenViews = chosenViews(around: leaf, call: request.chosenCall)
        }
        let changes: [ValueHistory.Change] = recorder.changes(
            inGroups: request.chosenAnimations, at: graph.time, limit: Self.outlineLimit)
        report.values = recorder.readings(of: changes, at: graph.time)
        let moved: [Element] = changes.compactMap(\.history.node).flatMap(\.elements).filter(\.isInTree)
        report.outlines = Array(
            (moved.map(\.drawnCorners) + outlines(ofSites: Set(request.chosenSites))).prefix(Self.outlineLimit))
        if let span: Double = request.plotSpan {
            report.plot = recorder.series(from: max(0, graph.time - span), to: graph.time)
        }
        return report
    }

    /// Back to front.
    private var leaves: [LeafElement] {
        var leaves: [LeafElement] = []
        var pending: [Element] = graph.rootElement.map { [$0] } ?? []
        while let element: Element = pending.popLast() {
            if let leaf = element as? LeafElement { leaves.append(leaf) }
            pending += element.drawnChildren.reversed()
        }
        return leaves
    }

    /// What an element draws, in the space of its frame.
    private func marks(of element: Element, hitAt point: CGPoint? = nil, reach: Double = 0) -> [DisplayItem.Mark] {
        var context = DrawingContext(graph: graph)
        return graph.scheduler.run(.drawing) { context.capture(element.draw) }.marks(hitAt: point, reach: reach)
    }

    /// - Parameter point: in the space of the element's frame.
    private func views(in element: Element, at point: CGPoint, reach: Double) -> [ViewDescription] {
        guard element.opacity > 0 else { return [] }
        if let leaf = element as? LeafElement, leaf.viewName != nil { return views(of: leaf, at: point, reach: reach) }
        guard let inner: CGPoint = element.drawnChildTransform.map({ $0.preimage(of: point) }) ?? point else {
            return []
        }
        let found: [ViewDescription] = element.drawnChildren.reversed().flatMap {
            views(in: $0, at: inner, reach: reach)
        }
        guard !found.isEmpty, element.clipsChildren else { return found }
        return marks(of: element, hitAt: point, reach: reach).contains(where: \.isHit) ? found : []
    }

    /// The leaf if it draws at a point, after any of its calls that do.
    private func views(of leaf: LeafElement, at point: CGPoint, reach: Double) -> [ViewDescription] {
        let marks: [DisplayItem.Mark] = marks(of: leaf, hitAt: point, reach: reach)
        let hits: [Int] = marks.indices.filter { marks[$0].isHit }
        guard !hits.isEmpty || leaf.isPickedByFrame && leaf.presentationFrame.contains(point) else { return [] }
        let view: ViewDescription = description(of: leaf)
        return (leaf.isDrawnByCalls ? hits.reversed().map { view.describing(marks[$0], at: $0) } : []) + [view]
    }

    private func description(of leaf: LeafElement) -> ViewDescription {
        var view: ViewDescription = description(of: leaf, as: leaf.firstLeafNode)
        view.isTruncated = leaf.isTruncated
        return view
    }

    private func description(of element: Element, as node: AnyViewNode?) -> ViewDescription {
        ViewDescription(
            id: element.serial, type: node?.ownName ?? "", site: node?.site, bounds: element.presentationFrame,
            transform: element.drawnTransform, opacity: element.drawnAncestors.reduce(1) { $0 * $1.opacity })
    }

    /// The call, the leaf, and each view with a name that contains the leaf.
    private func chosenViews(around leaf: LeafElement, call: Int?) -> [ViewDescription] {
        var views: [(element: Element, description: ViewDescription)] = [(leaf, description(of: leaf))]
        let around = Set(([leaf] + leaf.drawnAncestors).map(ObjectIdentifier.init))
        for node in leaf.firstLeafNode.map({ Array(sequence(first: $0, next: \.parent)) }) ?? [] {
            let inner: (element: Element, description: ViewDescription) = views[views.count - 1]
            guard let name: String = node.ownName,
                let element: Element = node.elements.first(where: { around.contains(ObjectIdentifier($0)) }),
                name != inner.description.type || element.frame.size != inner.element.frame.size
            else { continue }
            views.append((element, description(of: element, as: node)))
        }
        let changes: [ValueHistory.Change] = recorder.changes(underWayAt: graph.time)
        let movers: [[ObjectIdentifier]] = changes.map { $0.history.node?.elements.map(ObjectIdentifier.init) ?? [] }
        let described: [ViewDescription] = views.map { element, description in
            let own = Set(([element] + element.drawnAncestors).map(ObjectIdentifier.init))
            var view: ViewDescription = description
            view.values = recorder.readings(
                of: zip(changes, movers).filter { !own.isDisjoint(with: $1) }.map(\.0), at: graph.time)
            view.margins = element.margins
            return view
        }
        guard let call, let mark: DisplayItem.Mark = marks(of: leaf).dropFirst(call).first else { return described }
        return [described[0].describing(mark, at: call)] + described
    }

    private func outlines(ofSites sites: Set<Int>) -> [[CGPoint]] {
        guard !sites.isEmpty else { return [] }
        var outlines: [[CGPoint]] = []
        var pending: [AnyViewNode] = graph.root.map { [$0] } ?? []
        while let node: AnyViewNode = pending.popLast(), outlines.count < Self.outlineLimit {
            // A subview is shown away from the listing that has its site.
            let written: AnyViewNode? = node.writtenParent === node.parent ? node : node.writtenParent
            if let site: Int = written?.trace?.origin?.site, sites.contains(site) {
                outlines += node.elements.filter(\.isInTree).map(\.drawnCorners)
            } else {
                pending += node.children.reversed()
            }
        }
        for leaf in leaves where leaf.isDrawnByCalls {
            let toScene: ProjectionTransform = leaf.drawnTransform
            let chosen: [DisplayItem.Mark] = marks(of: leaf).filter { $0.callSite.map(sites.contains) == true }
            outlines += chosen.prefix(Self.outlineLimit).map {
                $0.transform.concatenating(toScene).corners(of: $0.content.bounds)
            }
        }
        return outlines
    }
}

extension ViewDescription {
    /// One of the calls of the canvas that this describes.
    fileprivate func describing(_ mark: DisplayItem.Mark, at position: Int) -> ViewDescription {
        var call = ViewDescription(
            id: id, type: type + "." + mark.content.method, site: mark.callSite ?? site, bounds: mark.content.bounds,
            transform: mark.transform.concatenating(transform), opacity: mark.opacity * opacity)
        call.call = position
        call.values = values
        return call
    }
}

extension Element {
    /// Those that draw it, from the inside out. They are its ancestors, unless it is shown through a proxy.
    fileprivate var drawnAncestors: some Sequence<Element> {
        sequence(first: self) { $0.parent?.presenter(of: $0) }.dropFirst()
    }

    /// From the space of the frame to the scene's.
    fileprivate var drawnTransform: ProjectionTransform {
        drawnAncestors.compactMap(\.drawnChildTransform).reduce(ProjectionTransform()) { $0.concatenating($1) }
    }

    /// In the scene, after the effects inside this modifier as well as those around it.
    fileprivate var drawnCorners: [CGPoint] {
        if let wrapper = self as? WrapperElement, !(self is any ScrollContainer), wrapper.child.frame.size == frame.size
        {
            return wrapper.child.drawnCorners
        }
        return drawnTransform.corners(of: presentationFrame)
    }

    /// The corners of each of its modifiers that has another size than the one inside.
    fileprivate var margins: [[CGPoint]] {
        ancestors.prefix { $0 is WrapperElement && $0.parent != nil }
            .filter { ($0 as? WrapperElement)?.child.frame.size != $0.frame.size }
            .map { $0.drawnTransform.corners(of: $0.presentationFrame) }
    }
}
