@_spi(Engine) import WhirlEngine

extension View {
    /// Moves the view by a distance in points. The views around it keep their places.
    public func offset(_ offset: CGSize) -> some View { wrapped(by: Offset(distance: offset)) }

    /// Moves the view towards the trailing side by `x` and down by `y`. The views around it keep their places.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View { offset(CGSize(width: x, height: y)) }
}

/// The modifier behind `offset`. As in SwiftUI it moves frames, so each leaf inside goes by its own animation.
private struct Offset: Animatable, SampledByName {
    var distance: CGSize

    var namedValues: KeyValuePairs<String, Any> { ["offset.x": distance.width, "offset.y": distance.height] }

    var animatableData: CGSize.AnimatableData {
        get { distance.animatableData }
        set { distance.animatableData = newValue }
    }
}

extension Offset: ElementModifier {
    func makeElement(around child: Element, in context: UpdateContext) -> OffsetElement {
        OffsetElement(around: child, offset: self)
    }

    func update(_ element: OffsetElement, in context: UpdateContext) {
        guard element.offset.model.distance != distance else { return }
        element.offset.set(self, in: context)
        element.invalidatePlacement()
    }
}

/// Places its child at a distance from its own frame.
private final class OffsetElement: WrapperElement {
    /// Layout uses the model. The animation is only for the timeline.
    var offset: Animated<Offset>

    init(around child: Element, offset: Offset) {
        self.offset = Animated(offset)
        super.init(around: child)
    }

    private var isFinite: Bool { offset.model.distance.width.isFinite && offset.model.distance.height.isFinite }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        let distance: CGSize = isFinite ? offset.model.distance : .zero
        var context = context
        context.offset.width += distance.width * layoutDirection.sign
        context.offset.height += distance.height
        child.place(in: frame.offsetBy(dx: distance.width, dy: distance.height), proposal: proposal, context: context)
    }

    override func draw(in context: inout DrawingContext) {
        guard isFinite else { return graph.post(.warning("a view's transform is not finite, so it is not drawn")) }
        child.draw(in: &context)
    }
}
