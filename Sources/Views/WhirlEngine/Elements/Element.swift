/// What a layout pass hands down the tree of elements. Its transaction animates the frames that change.
@_spi(Engine) public struct LayoutContext {
    package let graph: ViewGraph
    package var transaction: Transaction
    /// The sum of the `offset` modifiers around the element, in its space. It is not snapped to pixels.
    package var offset: CGSize = .zero
    /// Nil where nothing is unsafe, as in a plain window or inside a scroll view.
    package var safeArea: SafeArea?
    /// Set by a parent that runs from right to left. It places its children as if from the left, and they are mirrored.
    fileprivate var mirrorAxis: CGFloat?

    package init(graph: ViewGraph, transaction: Transaction) {
        self.graph = graph
        self.transaction = transaction
    }
}

/// Something on screen: it chooses a size, is given a frame, draws, and can be hit by the pointer.
///
/// Elements form the second of the engine's two trees. Nodes make and change them during the update; they are then laid
/// out, and drawn to the display list. Frames are in the space of the nearest ancestor that has a `childTransform`, or
/// else of the scene.
///
/// This class and the other `@_spi(Engine)` types are not API. They are open or public only because Swift does not let
/// another module subclass a `package` class.
@_spi(Engine) @MainActor
open class Element {
    package unowned let graph: ViewGraph
    /// Identifies the element, and is the same in every run of a scene with the same input.
    let serial: Int
    /// Not weak, since a weak reference would make every retain of the parent slow. A parent clears it when it lets go.
    nonisolated(unsafe) package unowned var parent: Element?
    // Thousands of elements do not fit in the processor's cache, so what every frame reads is together, and what only
    // some elements have is on the heap.
    final var retention: Retention = .unused
    final var placementNeed: PlacementNeed = .all
    /// Set if the element's parent is a container.
    nonisolated(unsafe) final var role: ChildRole?
    /// That of the environment, which the element's node keeps up to date.
    package final var layoutDirection: LayoutDirection = .leftToRight {
        didSet { if layoutDirection != oldValue { layoutDirectionDidChange() } }
    }
    package private(set) final var isPlaced: Bool = false
    /// What `drawRetained` last drew, if anything.
    final var retainedItem: Reference<DisplayItem>?
    private var placedSafeArea: Reference<SafeArea>?
    /// The snapped frame, with its running animations.
    private var animatedFrame: Animated<CGRect> = Animated(.zero)
    /// Where layout put the element, before snapping to pixels and before animation.
    package private(set) final var frame: CGRect = .zero
    private var placedProposal: ProposedViewSize?
    /// Where the container's layout last put the element.
    final var placement: Placement?
    final var measurements: Measurements = Measurements()
    /// Those of the view's handle as it reached the element's parent.
    package internal(set) final var traits: ContainerValues = ContainerValues() {
        didSet { if !traits.isIdentical(to: oldValue) { invalidateLayout() } }
    }
    /// Set if the element is the child of a container that may keep it out of sight.
    final var visibility: ChildVisibility?
    /// The transaction that inserted, removed or brought back the element, until its container takes it.
    var transitionTransaction: Transaction?
    /// Set while the element's view has been removed, and only its transition keeps it.
    weak var departure: Departure?

    /// A leaf subclass in another module must be `private` or `package`. For an internal subclass, a debug build by
    /// Swift 6.3 makes a thunk of this initializer that calls itself, and warns of the recursion.
    package init(graph: ViewGraph) {
        self.graph = graph
        serial = graph.makeSerial()
    }

    /// In the order in which their views were written.
    open var children: [Element] { [] }
    /// The priority in a stack, unless a `layoutPriority` sets another.
    open var defaultPriority: Double { 0 }
    /// The `accessibilityIdentifier` that this element gives its view.
    open var identifier: String? { nil }
    /// From the space of the children's frames to the space of this element's.
    open var childTransform: ProjectionTransform? { nil }
    /// The same as geometry readers see it, which is without an effect that is `ignoredByLayout`.
    open var childLayoutTransform: ProjectionTransform? { childTransform }
    /// What that will be when its animations have ended.
    open var finalChildLayoutTransform: ProjectionTransform? { childLayoutTransform }
    /// The room that the element likes beside others.
    open var spacing: ViewSpacing { .plain }
    /// The guides for which `explicitGuide` may have a value. Callers use `guidesInside`, which caches.
    open var explicitGuideKinds: GuideKinds { [] }
    /// The axis along which the children are stacked. A wrapper gives its parent's, so that a spacer finds its stack
    /// through any modifiers.
    open var stackAxis: Axis? { nil }

    /// A frame follows the environment of this node, since in SwiftUI only the frames of leaves animate.
    package var firstLeafNode: AnyViewNode? {
        for child in children { if let node: AnyViewNode = child.firstLeafNode { return node } }
        return nil
    }

    /// How many children lie side by side across a lazy container.
    var cellsPerLine: Int { 1 }

    /// Chooses a size; by default whatever is proposed, as a shape does. Callers use `size(for:)`, which caches.
    open func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    /// Where a text's baseline or an `alignmentGuide` puts a guide, from the top left corner; nil leaves it to the guide's
    /// default. Callers use `guide(_:for:)`, which caches.
    open func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? { nil }

    /// Places every child, now that the frame is known.
    open func arrange(for proposal: ProposedViewSize, context: LayoutContext) {}

    /// Called in place of `arrange` when nothing has changed but the inside of some children.
    func arrangeChangedChildren(for proposal: ProposedViewSize, context: LayoutContext) {
        arrange(for: proposal, context: context)
    }

    /// Lets an element with many children note which of them the next layout must place.
    func childNeedsPlacement(_ child: Element) {}

    /// Called before a child forgets its measurements. True keeps this element's own, and those of its ancestors.
    func keepsMeasurements(despiteChangeOf child: Element) -> Bool { false }

    /// Appends the element to the display list, as it looks at the context's time.
    open func draw(in context: inout DrawingContext) {}

    /// Whether the point, in the space of the frame, hits this element. Appends the responders there, innermost first.
    open func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool { presentationFrame.contains(point) }

    open func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        for child in children { child.appendAccessibilityNodes(to: &nodes) }
    }

    /// Drops the cached path or canvas drawing, so that the next frame makes it again.
    open func discardDrawings() {}

    /// Drops everything that this subtree has kept of its drawing, for a benchmark of cold frames.
    final func discardEveryDrawing() {
        retainedItem = nil
        retention = .unused
        discardDrawings()
        for child in children { child.discardEveryDrawing() }
    }

    // MARK: Inspection

    /// The elements that `draw` draws, back to front.
    var drawnChildren: [Element] { children }

    /// From the space of their frames to the space of this element's.
    var drawnChildTransform: ProjectionTransform? { childTransform }

    /// How opaque this element leaves them, at the graph's time.
    var opacity: Double { 1 }

    /// Whether it may cut off a part of them.
    open var clipsChildren: Bool { false }

    /// Whether the timeline shows its frame, as it does if a move of that frame moves what is drawn.
    open var listsFrame: Bool { false }

    /// Whether its frame, or any inside it, is being animated.
    final var hasMovingFrame: Bool {
        animatedFrame.isMoving(at: graph.time) || children.contains(where: \.hasMovingFrame)
    }

    /// The element that draws a child.
    func presenter(of child: Element) -> Element? { self }

    // MARK: Layout

    package final func size(for proposal: ProposedViewSize) -> CGSize {
        if let size: CGSize = measurements.size(for: proposal) { return size }
        let size: CGSize = measure(proposal)
        measurements.add(size, for: proposal, inPass: graph.updateCount)
        return size
    }

    package final func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        guard guidesInside.contains(key.kind) else { return nil }
        if let value: CGFloat? = measurements[key, proposal] { return value }
        // Guides are dropped with the sizes, so each needs a size beside it.
        _ = size(for: proposal)
        let value: CGFloat? = explicitGuide(key, for: proposal).flatMap { $0.isFinite ? $0 : nil }
        measurements[key, proposal] = .some(value)
        return value
    }

    package final var guidesInside: GuideKinds {
        if let kinds: GuideKinds = measurements.guidesInside { return kinds }
        let kinds: GuideKinds = explicitGuideKinds
        measurements.guidesInside = kinds
        measurements.isInUse = true
        return kinds
    }

    /// The spacing as a layout asks for it.
    final var rememberedSpacing: ViewSpacing {
        if let spacing: ViewSpacing = measurements.spacing { return spacing }
        let spacing: ViewSpacing = spacing
        measurements.spacing = spacing
        measurements.isInUse = true
        return spacing
    }

    final var layoutPriority: Double {
        if let priority: Double = measurements.priority { return priority }
        let priority: Double = traits.layoutPriority ?? defaultPriority
        measurements.priority = priority
        measurements.isInUse = true
        return priority
    }

    package final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: size(for: proposal), source: (self, proposal))
    }

    /// Sets the frame, animated by the context's transaction, and arranges the children. Does nothing if the frame, the
    /// proposal and the safe area are unchanged and the layout is still valid.
    package final func place(in newFrame: CGRect, proposal: ProposedViewSize, context: LayoutContext) {
        assert(graph.scheduler.phase != .drawing, "drawing must not place an element")
        var newFrame: CGRect = newFrame.sanitized
        if let axis: CGFloat = context.mirrorAxis { newFrame.origin.x = 2 * axis - newFrame.maxX }
        let hasSameSafeArea: Bool = context.safeArea == safeArea
        let isAsPlaced: Bool = newFrame == frame && proposal == placedProposal && hasSameSafeArea
        guard placementNeed != .none || !isAsPlaced else { return }
        let isPartial: Bool = isAsPlaced && placementNeed == .someChildren
        frame = newFrame
        placedProposal = proposal
        if !hasSameSafeArea { placedSafeArea = context.safeArea.map(Reference.init) }
        placementNeed = .all
        if retention == .valid { retention = .stale }
        animateToFrame(in: context)
        let mirrorAxis: CGFloat? = layoutDirection == .rightToLeft && childTransform == nil ? newFrame.midX : nil
        if mirrorAxis == context.mirrorAxis {
            arrange(for: proposal, isPartial: isPartial, context: context)
        } else {
            var context = context
            context.mirrorAxis = mirrorAxis
            arrange(for: proposal, isPartial: isPartial, context: context)
        }
        placementNeed = .none
    }

    private func animateToFrame(in context: LayoutContext) {
        var snapped: CGRect = frame
        snapped.origin.x -= context.offset.width
        snapped.origin.y -= context.offset.height
        if context.graph.snapsToPixels { snapped = snapped.snapped(toScale: context.graph.scale) }
        snapped.origin.x += context.offset.width
        snapped.origin.y += context.offset.height
        if !isPlaced {
            animatedFrame = Animated(snapped)
            isPlaced = true
        } else if animatedFrame.model != snapped {
            animatedFrame.set(
                snapped, transaction: context.transaction, at: context.graph.time, owner: firstLeafNode,
                isListed: listsFrame)
        }
    }

    private func arrange(for proposal: ProposedViewSize, isPartial: Bool, context: LayoutContext) {
        if isPartial {
            arrangeChangedChildren(for: proposal, context: context)
        } else {
            arrange(for: proposal, context: context)
        }
    }

    /// Starts a new element where another stands, with any motion that it has.
    final func takePlace(of other: Element) {
        frame = other.frame
        isPlaced = other.isPlaced
        animatedFrame = other.animatedFrame
        placedProposal = other.placedProposal
    }

    /// Brings the inside of an element up to date where it stands, as for one that is leaving.
    final func placeAgain(context: LayoutContext) {
        var context = context
        context.mirrorAxis = nil
        if let placedProposal { place(in: frame, proposal: placedProposal, context: context) }
    }

    /// Gives the element the size that it chooses, at an edge or the centre of some bounds. Its guides play no part.
    package final func place(
        within bounds: CGRect, alignment: Alignment, proposal: ProposedViewSize, context: LayoutContext
    ) {
        place(in: alignment.rect(of: size(for: proposal), in: bounds), proposal: proposal, context: context)
    }

    package final func invalidateEveryLayout() {
        invalidateLayout()
        for child in children { child.invalidateEveryLayout() }
    }

    private func layoutDirectionDidChange() {
        invalidateLayout()
        discardDrawings()
        setNeedsDisplay()
    }

    // MARK: Geometry

    /// The safe area that the element was placed in.
    package final var safeArea: SafeArea? { placedSafeArea?.value }

    /// How far the element could reach into the unsafe margins that its frame touches. Leading is the left.
    package final var safeAreaInsets: EdgeInsets { safeArea?.insets(of: frame) ?? EdgeInsets() }

    /// The frame as it will be drawn once its animations have ended.
    package final var snappedFrame: CGRect { animatedFrame.model }

    /// The frame as it is drawn now.
    package final var presentationFrame: CGRect { animatedFrame.value(at: graph.time) }

    /// The frame to draw in. While it is animating, this asks for the scene to be drawn again.
    package final func presentationFrame(for context: inout DrawingContext) -> CGRect {
        animatedFrame.value(for: &context)
    }

    package final var ancestors: some Sequence<Element> { sequence(first: self, next: \.parent).dropFirst() }

    /// The element with all its modifiers, which is what its container places.
    package final var outermost: Element {
        (self as? TransitionContentElement)?.node?.element ?? (parent as? WrapperElement)?.outermost ?? self
    }

    /// Whether the element or one that it is inside has been removed, and is playing its transition.
    package final var isLeaving: Bool { departure != nil || parent?.isLeaving == true }

    /// False once the element's container has let it go, though something may still hold it.
    package final var isInTree: Bool { parent?.isInTree ?? (self === graph.rootElement) }

    /// False once the element is removed, even while its transition still draws it.
    final var isPresent: Bool {
        guard let parent else { return self === graph.rootElement }
        return parent.children.contains { $0 === self } && parent.isPresent
    }
}
