@_spi(Engine) import WhirlEngine

/// Embeds another scene, as the playground does among its own views. The viewport's owner supplies the display list for
/// each frame, and receives the pointer's events.
package struct Viewport: View, LeafView {
    fileprivate let draw: (CGRect) -> DisplayList
    fileprivate let receive: (InputEvent) -> Void

    /// Both closures work in the coordinates of the scene that holds the viewport.
    package init(draw: @escaping (_ frame: CGRect) -> DisplayList, receive: @escaping (InputEvent) -> Void) {
        self.draw = draw
        self.receive = receive
    }

    package func makeElement(in context: UpdateContext) -> ViewportElement {
        ViewportElement(self, graph: context.graph)
    }

    package func update(_ element: ViewportElement, in context: UpdateContext) { element.viewport = self }
}

/// Draws a viewport's display list, and turns presses, hovering and scrolling back into input events.
package final class ViewportElement: LeafElement, Responder {
    var viewport: Viewport

    init(_ viewport: Viewport, graph: ViewGraph) {
        self.viewport = viewport
        super.init(graph: graph)
    }

    package override func draw(in context: inout DrawingContext) {
        context.markVolatile()
        context.draw(.group(.plain, viewport.draw(presentationFrame(for: &context))))
    }

    package override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        guard presentationFrame.contains(point) else { return false }
        responders.append(self)
        return true
    }

    package func respond(to press: Press) -> Bool {
        switch press.stage {
        case .began: viewport.receive(.pointerDown(press.location))
        case .continued: viewport.receive(.pointerMoved(press.location))
        case .ended, .cancelled: viewport.receive(.pointerUp(press.location))
        }
        return true
    }

    package func hover(at point: CGPoint?) { viewport.receive(point.map(InputEvent.pointerMoved) ?? .pointerLeft) }

    package func scroll(by distance: CGSize, at point: CGPoint) -> Bool {
        viewport.receive(.scroll(point, distance: distance))
        return true
    }
}
