/// Stands for the modified view in a transition's body, and in the closure of `keyframeAnimator`, `phaseAnimator` or
/// `animation(_:body:)`.
public struct PlaceholderContentView<Value>: View {
    private let content: AnyView

    package init(content: AnyView) {
        self.content = content
    }

    public var body: some View { content }
}

/// Shows an element that is laid out elsewhere, at its own size. Visual effects are modifiers of such a proxy, so
/// they change how the real view is drawn and never its layout.
package struct Proxy: LeafView {
    let target: Element

    package init(target: Element) {
        self.target = target
    }

    package func makeElement(in context: UpdateContext) -> ProxyElement { ProxyElement(self) }

    package func update(_ element: ProxyElement, in context: UpdateContext) {
        element.proxy = self
        element.invalidateLayout()
    }
}

/// Draws and hit-tests a proxy's target, moved to wherever the modifiers have put the proxy.
package final class ProxyElement: LeafElement {
    fileprivate var proxy: Proxy

    fileprivate init(_ proxy: Proxy) {
        self.proxy = proxy
        super.init(graph: proxy.target.graph)
    }

    private func shift(to frame: CGRect) -> CGAffineTransform {
        let origin: CGPoint = proxy.target.presentationFrame.origin
        return CGAffineTransform(translationX: frame.minX - origin.x, y: frame.minY - origin.y)
    }

    override var drawnChildren: [Element] { [proxy.target] }
    override var drawnChildTransform: ProjectionTransform? { ProjectionTransform(shift(to: presentationFrame)) }

    package override func measure(_ proposal: ProposedViewSize) -> CGSize { proxy.target.snappedFrame.size }

    package override func draw(in context: inout DrawingContext) {
        // A change to the target is reported to the target's ancestors, not to the proxy's.
        context.markVolatile()
        context.transformed(by: shift(to: presentationFrame(for: &context)), proxy.target.drawRetained)
    }

    package override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        proxy.target.hitTest(point.applying(shift(to: presentationFrame).inverted()), responders: &responders)
    }
}
