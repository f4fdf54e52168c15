/// An animatable change to how a view is drawn into the display list, which leaves its layout alone.
package protocol DrawingEffect: Animatable, SampledByName {
    @MainActor func draw(_ child: Element, in frame: CGRect, context: inout DrawingContext)
    /// Whether the view takes part in hit testing and appears among the accessibility nodes.
    var isHitTestable: Bool { get }
    /// Whether it cuts off what lies outside the view's frame.
    var isClip: Bool { get }

    /// How `draw` moves the view's picture, so that it can be picked where it is seen.
    @MainActor func transform(of child: Element, in frame: CGRect) -> CGAffineTransform?
}

extension DrawingEffect {
    package var isHitTestable: Bool { true }
    package var isClip: Bool { false }
    package func transform(of child: Element, in frame: CGRect) -> CGAffineTransform? { nil }
    package var namedValues: KeyValuePairs<String, Any> { [:] }
}

extension View {
    package func drawn(with effect: some DrawingEffect) -> some View { wrapped(by: EffectModifier(effect: effect)) }

    package func drawn(with makeEffect: @escaping (EnvironmentValues) -> some DrawingEffect) -> some View {
        wrapped(by: EnvironmentEffectModifier(makeEffect: makeEffect))
    }
}

/// Gives a drawing effect to an `EffectElement` during the update.
package struct EffectModifier<E: DrawingEffect>: ElementModifier {
    let effect: E

    package func makeElement(around child: Element, in context: UpdateContext) -> EffectElement<E> {
        EffectElement(around: child, effect: effect)
    }

    package func update(_ element: EffectElement<E>, in context: UpdateContext) { element.set(effect, in: context) }
}

/// The same for an effect that is made from the environment.
package struct EnvironmentEffectModifier<E: DrawingEffect>: ElementModifier {
    let makeEffect: (EnvironmentValues) -> E

    package func makeElement(around child: Element, in context: UpdateContext) -> EffectElement<E> {
        EffectElement(around: child, effect: makeEffect(context.environment))
    }

    package func update(_ element: EffectElement<E>, in context: UpdateContext) {
        element.set(makeEffect(context.environment), in: context)
    }
}

/// Animates a drawing effect, and draws its child through the effect's current value.
package final class EffectElement<E: DrawingEffect>: WrapperElement {
    private var effect: Animated<E>

    init(around child: Element, effect: E) {
        self.effect = Animated(effect)
        super.init(around: child)
    }

    func set(_ newEffect: E, in context: UpdateContext) {
        effect.set(newEffect, in: context)
        setNeedsDisplay()
    }

    package override var boundsItsChild: Bool { effect.model.isClip }
    /// One that hides its view from the pointer may draw none of it, as for a page that is covered.
    package override var clipsChildren: Bool { effect.model.isClip || !effect.model.isHitTestable }

    override var drawnChildTransform: ProjectionTransform? {
        effect.value(at: graph.time).transform(of: child, in: presentationFrame).map(ProjectionTransform.init)
    }

    override var opacity: Double {
        E.self == Opacity.self ? (effect.value(at: graph.time) as? Opacity).map { max(0, min($0.value, 1)) } ?? 1 : 1
    }

    package override func draw(in context: inout DrawingContext) {
        let shown: E = effect.value(for: &context)
        shown.draw(child, in: presentationFrame(for: &context), context: &context)
    }

    package override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        effect.model.isHitTestable && child.hitTest(point, responders: &responders)
    }

    package override func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        if effect.model.isHitTestable { child.appendAccessibilityNodes(to: &nodes) }
    }
}
