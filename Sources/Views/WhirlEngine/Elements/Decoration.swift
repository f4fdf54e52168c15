/// How a secondary view is drawn with the view that it decorates. In layout, only the decorated view decides the size.
package enum Decoration {
    case background
    case overlay
    case mask
    /// Only the secondary view is drawn and hit. It shows the decorated view through a `Proxy`.
    case replacement
}

extension View {
    package func decorated(with secondary: some View, as decoration: Decoration, alignment: Alignment) -> some View {
        DecoratedView(
            content: self, secondary: ContainerView(layout: ZStackLayout(), content: secondary),
            decoration: decoration, alignment: alignment)
    }
}

extension View {
    /// Decorates the view with content that is built each time the view has been laid out, from its element.
    package func decorated(
        as decoration: Decoration, alignment: Alignment, content: @escaping (Element, GeometryProxy) -> some View
    ) -> some View {
        var reader = GeometryReader { proxy in
            if let decorated = proxy.element?.parent?.parent as? DecoratedElement {
                ContainerView(layout: ZStackLayout(), content: content(decorated.child, proxy))
            }
        }
        reader.alignmentAsDecoration = alignment
        return decorated(with: reader, as: decoration, alignment: .center)
    }
}

/// A view with a background, an overlay or a mask. A `ZStackLayout` makes the secondary view a single element.
/// `package` for the same reason as `WrappedView`.
package struct DecoratedView<Content: View, Secondary: View>: PrimitiveView {
    let content: Content
    let secondary: ContainerView<ZStackLayout, Secondary>
    let decoration: Decoration
    let alignment: Alignment

    package func makeNode(in graph: ViewGraph) -> ViewNode<Self> { DecorationNode(self, graph: graph) }
}

extension DecoratedView: ModifyingView {
    func modify(_ subview: inout Subview) {
        subview.modify {
            DecoratedView<AnyView, Secondary>(
                content: $0, secondary: secondary, decoration: decoration, alignment: alignment)
        }
    }
}

/// Gives each element of the content its own copy of the secondary view, and keeps every copy updated.
private final class DecorationNode<Content: View, Secondary: View>: WrappingNode<
    DecoratedView<Content, Secondary>, Content
>
{
    private typealias Stack = ContainerView<ZStackLayout, Secondary>

    private var secondary: Stack
    private let decoration: Decoration
    private var alignment: Alignment
    /// Kept so that a change to one copy of thousands visits that copy alone.
    private var copiesToVisit: [AnyViewNode] = []

    init(_ view: DecoratedView<Content, Secondary>, graph: ViewGraph) {
        secondary = view.secondary
        decoration = view.decoration
        alignment = view.alignment
        super.init(content: view.content, graph: graph)
    }

    override var children: [AnyViewNode] {
        [content] + wrapped.compactMap { ($0.element as? DecoratedElement)?.node }.filter { !$0.isRemoved }
    }

    override func childNeedsVisit(_ child: AnyViewNode) {
        if child !== content { copiesToVisit.append(child) }
    }

    override func didRemove(_ wrapper: WrapperElement) { (wrapper as? DecoratedElement)?.node.remove() }

    override func reconcile(with view: DecoratedView<Content, Secondary>?, in context: UpdateContext) {
        if let view {
            secondary = view.secondary
            alignment = view.alignment
        }
        content.update(to: view?.content, in: context)
        let waiting: [AnyViewNode] = copiesToVisit
        copiesToVisit = []
        if view != nil || environmentChanged {
            for handle in wrapped {
                update(unsafeDowncast(handle.element, to: DecoratedElement.self), to: view, in: context)
            }
        } else {
            for copy in waiting where !copy.isRemoved { copy.revisit(in: context) }
        }
        wrapChangedHandles { child in
            let node: ViewNode<Stack> = makeChild(for: secondary)
            node.update(to: secondary, in: context)
            let element = DecoratedElement(around: child, secondary: node, as: decoration)
            update(element, to: nil, in: context)
            return element
        }
    }

    private func update(
        _ element: DecoratedElement, to view: DecoratedView<Content, Secondary>?, in context: UpdateContext
    ) {
        guard !element.node.isRemoved else { return }
        element.alignment = alignment
        element.layoutDirection = context.environment.layoutDirection
        unsafeDowncast(element.node, to: ViewNode<Stack>.self).update(to: view?.secondary, in: context)
    }
}

/// Lays out the secondary element within the child's frame, and draws it behind, in front or as a mask.
private final class DecoratedElement: WrapperElement {
    var alignment: Alignment = .center { didSet { if alignment != oldValue { invalidateLayout() } } }
    /// That of the secondary view.
    let node: AnyViewNode
    private let secondary: ChildListElement
    private let decoration: Decoration

    init(around child: Element, secondary node: AnyViewNode, as decoration: Decoration) {
        self.node = node
        secondary = unsafeDowncast(node.elements[0], to: ChildListElement.self)
        self.decoration = decoration
        super.init(around: child)
        secondary.parent = self
    }

    deinit { secondary.parent = nil }

    override var children: [Element] { [child, secondary] }
    override var clipsChildren: Bool { decoration == .mask }

    override var drawnChildren: [Element] {
        switch decoration {
        case .background: [secondary, child]
        case .overlay: [child, secondary]
        case .mask: [child]
        case .replacement: [secondary]
        }
    }

    override func presenter(of element: Element) -> Element? {
        decoration == .replacement && element === child ? secondary.first(ProxyElement.self) : self
    }
    override var explicitGuideKinds: GuideKinds {
        child.guidesInside.union(secondary.guidesInside.intersection(.custom))
    }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        super.arrange(for: proposal, context: context)
        if secondary.presentCount == 1, let reader = secondary.present[0] as? GeometryReaderElement,
            reader.readsDecorated
        {
            reader.invalidateContent()
        }
        secondary.place(
            in: secondaryFrame(in: frame, for: proposal), proposal: ProposedViewSize(frame.size), context: context)
    }

    /// A guide of the scene's own may also come from the secondary view.
    override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        if let value: CGFloat = child.guide(key, for: proposal) { return value }
        guard key.kind == .custom else { return nil }
        let bounds = CGRect(origin: .zero, size: size(for: proposal))
        return secondary.guide(key, for: ProposedViewSize(bounds.size)).map {
            $0 + secondaryFrame(in: bounds, for: proposal).start(along: key.axis)
        }
    }

    private func secondaryFrame(in frame: CGRect, for proposal: ProposedViewSize) -> CGRect {
        var primary: ViewDimensions = child.dimensions(for: proposal)
        primary.size = frame.size
        return alignment.rect(
            of: secondary.dimensions(for: ProposedViewSize(frame.size)), in: primary, at: frame.origin)
    }

    override func draw(in context: inout DrawingContext) {
        switch decoration {
        case .background:
            secondary.draw(in: &context)
            child.draw(in: &context)
        case .overlay:
            child.draw(in: &context)
            secondary.draw(in: &context)
        case .mask:
            context.group(.mask(context.capture(secondary.draw)), child.draw)
        case .replacement: secondary.draw(in: &context)
        }
    }

    override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        switch decoration {
        case .background: [child, secondary].contains { $0.hitTest(point, responders: &responders) }
        case .overlay: [secondary, child].contains { $0.hitTest(point, responders: &responders) }
        case .mask: child.hitTest(point, responders: &responders)
        case .replacement: secondary.hitTest(point, responders: &responders)
        }
    }
}
