/// An element around a single child, and the base of modifiers' elements. It forwards layout, drawing and hit testing
/// to the child, so a subclass overrides only what it changes.
@_spi(Engine) open class WrapperElement: Element {
    package let child: Element
    /// False if the child's view has gone, or while another wrapper has taken the child over.
    final var isParentOfChild: Bool = true

    public init(around child: Element) {
        self.child = child
        super.init(graph: child.graph)
        child.parent = self
    }

    deinit { if isParentOfChild { child.parent = nil } }

    override open var children: [Element] { [child] }
    override open var defaultPriority: Double { child.defaultPriority }
    override open var spacing: ViewSpacing { child.spacing }
    override open var explicitGuideKinds: GuideKinds { child.guidesInside }
    override open var stackAxis: Axis? { parent?.stackAxis }

    /// Whether the view's bounds are this element's frame wherever the child is drawn, as with a frame or a clip.
    open var boundsItsChild: Bool { false }

    override var transitionTransaction: Transaction? {
        get { child.transitionTransaction }
        set { child.transitionTransaction = newValue }
    }

    override var departure: Departure? {
        get { child.departure }
        set { child.departure = newValue }
    }

    override open func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }

    override open func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        child.guide(key, for: proposal)
    }

    override open func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        child.place(in: frame, proposal: proposal, context: context)
    }

    override open func draw(in context: inout DrawingContext) { child.draw(in: &context) }

    override open func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        child.hitTest(point, responders: &responders)
    }
}

/// A modifier that, during the update, wraps each element of its view. A `Group` or a `ForEach` has several.
@MainActor
package protocol ElementModifier {
    associatedtype Wrapper: WrapperElement
    /// The transaction that the update passes down, or nil to leave it as it is.
    /// - Parameter previous: the modifier at the last update, or this one at the first.
    func editedTransaction(after previous: Self, isFirst: Bool, in context: UpdateContext) -> Transaction?
    /// Whether it makes its view a toggle, a slider or the like, whose own motion the timeline leaves out.
    var isSystemControl: Bool { get }

    func makeElement(around child: Element, in context: UpdateContext) -> Wrapper
    func update(_ element: Wrapper, in context: UpdateContext)
}

extension ElementModifier {
    package var isSystemControl: Bool { false }

    package func editedTransaction(after previous: Self, isFirst: Bool, in context: UpdateContext) -> Transaction? {
        nil
    }
}

/// A wrapper that is made from its child alone and set up by its modifier's `update`, which saves the modifier from
/// implementing `makeElement`.
@MainActor
package protocol DefaultWrapper: WrapperElement {
    init(around child: Element)
}

extension ElementModifier where Wrapper: DefaultWrapper {
    package func makeElement(around child: Element, in context: UpdateContext) -> Wrapper {
        let element = Wrapper(around: child)
        update(element, in: context)
        return element
    }
}

extension View {
    package func wrapped(by modifier: some ElementModifier) -> some View {
        WrappedView(content: self, modifier: modifier)
    }
}

/// A view with an `ElementModifier` attached.
/// `package`, so that other modules see through `some View`. The runtime would look a hidden type up on every call.
package struct WrappedView<Content: View, Modifier: ElementModifier>: PrimitiveView {
    let content: Content
    let modifier: Modifier

    package func makeNode(in graph: ViewGraph) -> ViewNode<Self> { WrapperNode(self, graph: graph) }
}

extension WrappedView: ModifyingView {
    func modify(_ subview: inout Subview) { subview.modify { $0.wrapped(by: modifier) } }
}

/// Makes a modifier's wrappers, and updates them with it.
private final class WrapperNode<Content: View, Modifier: ElementModifier>: WrappingNode<
    WrappedView<Content, Modifier>, Content
>
{
    private var modifier: Modifier

    init(_ view: WrappedView<Content, Modifier>, graph: ViewGraph) {
        modifier = view.modifier
        super.init(content: view.content, graph: graph)
    }

    override var isSystemControl: Bool { modifier.isSystemControl }

    override func reconcile(withNew view: WrappedView<Content, Modifier>, in context: UpdateContext) {
        let edited: Transaction? = view.modifier.editedTransaction(after: modifier, isFirst: !hasAppeared, in: context)
        guard let edited else { return pass(view.content, through: view.modifier, in: context) }
        pass(view.content, through: view.modifier, in: context.with(edited))
    }

    override func reconcile(with view: WrappedView<Content, Modifier>?, in context: UpdateContext) {
        if let view { return reconcile(withNew: view, in: context) }
        let edited: Transaction? = modifier.editedTransaction(after: modifier, isFirst: false, in: context)
        let context: UpdateContext = edited.map(context.with) ?? context
        content.revisit(in: context)
        updateWrappers(with: modifier, isNew: false, in: context)
    }

    private func pass(_ newContent: Content, through newModifier: Modifier, in context: UpdateContext) {
        modifier = newModifier
        content.update(to: newContent, in: context)
        updateWrappers(with: newModifier, isNew: true, in: context)
    }

    private func updateWrappers(with modifier: Modifier, isNew: Bool, in context: UpdateContext) {
        if isNew || environmentChanged {
            for index in wrapped.indices {
                let wrapper: WrapperElement = unsafeDowncast(wrapped[index].element, to: WrapperElement.self)
                if environmentChanged { wrapper.layoutDirection = context.environment.layoutDirection }
                guard wrapper.isParentOfChild else { continue }
                modifier.update(unsafeDowncast(wrapper, to: Modifier.Wrapper.self), in: context)
            }
        }
        wrapChangedHandles { child in
            let wrapper: Modifier.Wrapper = modifier.makeElement(around: child, in: context)
            wrapper.layoutDirection = context.environment.layoutDirection
            return wrapper
        }
    }
}
